import { observer } from 'mobx-react-lite';
import type { GameScreens } from '../../../stage/game-screens';
import { Scores, ScoreStrip } from '../../../stage/Scores';
import { Board } from './Board';
import { Emblem } from './Emblem';
import { Monitor } from './Monitor';
import { podiums, quiz } from '../view';

const Scoreboard = observer(function Scoreboard() {
  return <Scores title="QUESTION TIME" caption={`ROUND ${quiz().round}`} {...podiums()} />;
});

const Strip = observer(function Strip() {
  return <ScoreStrip {...podiums()} />;
});

export const QUESTION_TIME_SCREENS: GameScreens = {
  board: Board,
  scoreboard: Scoreboard,
  monitor: Monitor,
  program: Board,
  strip: Strip,
  Mascot: Emblem,
};
