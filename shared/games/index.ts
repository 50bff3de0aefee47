import { anyGame, type Game } from '../engine/game';
import { soundtrackIn, type Sound } from '../engine/sounds';
import { kindsOf, type FileFormat } from '../formats/files';
import { SURVEY_FORMATS } from '../formats/surveys';
import { refuse } from '../refusal';
import { clueGrid } from './clue-grid/game';
import { crowdQuiz } from './crowd-quiz/game';
import { dontGoToJail } from './dont-go-to-jail/game';
import { jottomania } from './jottomania/game';
import { questionTime } from './question-time/game';
import { tikTakKno } from './tik-tak-kno/game';
import { topAnswers } from './top-answers/game';
import { pressYourLuck, secondChance, whammy } from './whammy/game';

/** The app opens the first of these games on its first run. */
export const GAMES: readonly [Game, ...Game[]] = [
  // The menu lists the games in this order.
  anyGame(whammy),
  anyGame(pressYourLuck),
  anyGame(secondChance),
  anyGame(jottomania),
  anyGame(questionTime),
  anyGame(dontGoToJail),
  anyGame(tikTakKno),
  anyGame(crowdQuiz),
  anyGame(clueGrid),
  anyGame(topAnswers),
];

const FORMATS = GAMES.flatMap((game) => game.files?.formats ?? []);

export const ALL_FORMATS: readonly FileFormat[] = [
  ...new Set([...FORMATS.filter(({ byKeyword }) => byKeyword), ...SURVEY_FORMATS, ...FORMATS]),
];

/** A pack is listed separately because it has no FileFormat: it is not read into memory. */
export const ALL_KINDS = ['pack', ...kindsOf(ALL_FORMATS)];

export const SHIPPED_BANKS = new Map(GAMES.flatMap(({ files }) => Object.entries(files?.shippedBanks ?? {})));

/** The whole sound pack. */
export const ALL_SOUNDS: Record<string, Sound> = Object.fromEntries(
  GAMES.flatMap((game) => Object.entries(soundtrackIn(game).sounds)),
);

export function gameCalled(id: string): Game {
  return findGame(id) ?? refuse(`There is no game called "${id}".`);
}

export function findGame(id: string): Game | undefined {
  return GAMES.find((game) => game.id === id);
}
