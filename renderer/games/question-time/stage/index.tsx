import { say } from '@shared/games/question-time/words';
import { observer } from 'mobx-react-lite';
import type { GameScreens } from '../../../stage/game-screens';
import { Scores } from '../../../stage/Scores';
import { quiz } from '../view';
import { Board } from './Board';
import { Emblem } from './Emblem';
import { Monitor } from './Monitor';
import { common } from '@shared/kit/common-words';

const Scoreboard = observer(function Scoreboard() {
  return <Scores title={say('title')} caption={common('round', { round: quiz().round })} />;
});

export const SCREENS: GameScreens = {
  board: Board,
  scoreboard: Scoreboard,
  monitor: Monitor,
  Mascot: Emblem,
};
