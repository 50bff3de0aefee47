import type { FileFormat } from '../formats/files';
import { PACK_FORMAT } from '../formats/pack';
import { anyGame, type Game } from '../show/game';
import { questionTime } from './question-time/game';
import { dontGoToJail } from './dont-go-to-jail/game';
import { jottomania } from './jottomania/game';
import { whammy } from './whammy/game';

/** The first is what a first run opens. */
export const GAMES: readonly [Game, ...Game[]] = [
  // In the menu's order.
  anyGame(whammy),
  anyGame(questionTime),
  anyGame(dontGoToJail),
  anyGame(jottomania),
];

export const ALL_FORMATS: readonly FileFormat[] = [
  PACK_FORMAT,
  ...new Set(GAMES.flatMap((game) => game.formats)),
];

export function findGame(id: string): Game | undefined {
  return GAMES.find((game) => game.id === id);
}
