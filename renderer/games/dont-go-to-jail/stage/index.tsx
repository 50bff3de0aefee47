import { observer } from 'mobx-react-lite';
import { formatNumber } from '@shared/kit/money';
import type { GameScreens } from '../../../stage/game-screens';
import { Scores, ScoreStrip } from '../../../stage/Scores';
import { Emblem } from './art';
import { Board } from './Board';
import { Monitor } from './Monitor';
import { podiums, roundCaption, TITLE } from '../view';

const Scoreboard = observer(function Scoreboard() {
  return <Scores title={TITLE} caption={roundCaption()} podiums={podiums()} format={formatNumber} />;
});

const Strip = observer(function Strip() {
  return <ScoreStrip podiums={podiums()} format={formatNumber} />;
});

export const JAIL_SCREENS: GameScreens = {
  board: Board,
  scoreboard: Scoreboard,
  monitor: Monitor,
  program: Board,
  strip: Strip,
  Mascot: Emblem,
};
