import { SHOW_IDS } from '@shared/games/whammy/rules/shows';
import { observer } from 'mobx-react-lite';
import type { GameScreens } from '../../../stage/game-screens';
import { whammy } from '../view';
import { BigBank } from './bank/BigBank';
import { Board } from './board/Board';
import { RoutineStage } from './RoutineStage';
import { Scoreboard } from './scoreboard/Scoreboard';
import { Strip } from './Strip';
import { WhammyMarker } from './Whammy';
import { Lectern } from './Lectern';

/** The Program output shows the whammy's routine, whichever camera is selected. */
const Program = observer(function Program() {
  if (whammy().camera === 'board') return <Board />;
  return (
    <>
      <Scoreboard />
      <RoutineStage />
    </>
  );
});

export const SCREENS: GameScreens = {
  games: SHOW_IDS,
  board: Board,
  scoreboard: Scoreboard,
  monitor: BigBank,
  program: Program,
  strip: Strip,
  Lectern,
  Mascot: WhammyMarker,
};
