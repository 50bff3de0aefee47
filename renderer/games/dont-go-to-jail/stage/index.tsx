import { observer } from 'mobx-react-lite';
import type { GameScreens } from '../../../stage/game-screens';
import { Scores } from '../../../stage/Scores';
import { roundCaption, TITLE } from '../view';
import { Emblem } from './art';
import { Board } from './Board';
import { Monitor } from './Monitor';

const Scoreboard = observer(function Scoreboard() {
  return <Scores title={TITLE} caption={roundCaption()} />;
});

export const SCREENS: GameScreens = {
  board: Board,
  scoreboard: Scoreboard,
  monitor: Monitor,
  Mascot: Emblem,
};
