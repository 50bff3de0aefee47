import { say } from '@shared/games/dont-go-to-jail/words';
import { observer } from 'mobx-react-lite';
import type { GameScreens } from '../../../stage/game-screens';
import { Scores } from '../../../stage/Scores';
import { jail, roundCaption } from '../view';
import { Emblem } from './art';
import { Board } from './Board';
import { Monitor } from './Monitor';
import { formatNumber } from '@shared/kit/money';
import { ScoreStrip } from '../../../stage/ScoreStrip';

const Scoreboard = observer(function Scoreboard() {
  const { goal } = jail();
  return (
    <Scores
      title={say('title')}
      caption={goal === null ? roundCaption() : say('goal', { points: formatNumber(goal) })}
    />
  );
});

const Strip = observer(function Strip() {
  const { goal } = jail();
  return <ScoreStrip aim={goal === null ? undefined : say('goal', { points: formatNumber(goal) })} />;
});

export const SCREENS: GameScreens = {
  strip: Strip,
  board: Board,
  scoreboard: Scoreboard,
  monitor: Monitor,
  Mascot: Emblem,
};
