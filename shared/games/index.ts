import { anyGame, type Game } from '../engine/game';
import type { Sound } from '../engine/sounds';
import type { FileFormat } from '../formats/files';
import { PACK_FORMAT } from '../formats/pack';
import { dontGoToJail } from './dont-go-to-jail/game';
import { jottomania } from './jottomania/game';
import { questionTime } from './question-time/game';
import { KEYWORD_FORMATS } from './tik-tak-kno/files/load';
import { tikTakKno } from './tik-tak-kno/game';
import { whammy } from './whammy/game';

/** The first is what a first run opens. */
export const GAMES: readonly [Game, ...Game[]] = [
  // In the menu's order.
  anyGame(whammy),
  anyGame(jottomania),
  anyGame(questionTime),
  anyGame(dontGoToJail),
  anyGame(tikTakKno),
];

export const ALL_FORMATS: readonly FileFormat[] = [
  PACK_FORMAT,
  // Any file of key=value lines looks like WHAMMY.INI, so those that are told by their keys go first.
  ...new Set([...KEYWORD_FORMATS, ...GAMES.flatMap((game) => game.formats)]),
];

/** The whole sound pack. */
export const ALL_SOUNDS: Record<string, Sound> = Object.fromEntries(
  GAMES.flatMap(({ soundtrack }) => Object.entries(soundtrack.sounds)),
);

export function findGame(id: string): Game | undefined {
  return GAMES.find((game) => game.id === id);
}
