import { observer } from 'mobx-react-lite';
import type { GameScreens } from '../../../stage/game-screens';
import { Scores } from '../../../stage/Scores';
import { quiz } from '../view';
import { Board } from './Board';
import { Emblem } from './Emblem';
import { Monitor } from './Monitor';

const Scoreboard = observer(function Scoreboard() {
  return <Scores title="QUESTION TIME" caption={`ROUND ${quiz().round}`} />;
});

export const SCREENS: GameScreens = {
  board: Board,
  scoreboard: Scoreboard,
  monitor: Monitor,
  Mascot: Emblem,
};
