import type { QuestionPool } from '../../../kit/question-pool';
import { pick, type Random } from '../../../random';
import type { JottoContext } from '../events';
import { wordsOf } from '../files/word-bank';
import type { JottoState } from '../state';
import { say } from '../words';
import { deduce, inCommon, nothingKnown } from './clues';

const REMEMBERED = 200;

/** Takes a word that has not come up lately. A short list is played through before any comes again. */
function drawWord({ list, used }: JottoState, { questions, random }: JottoContext): string {
  const words = wordsOf(questions.allIn(list));
  const recent = new Set(used.slice(Math.max(0, used.length - (words.length - 1))));
  for (;;) {
    const word = pick(random, words);
    if (!recent.has(word)) return word;
  }
}

export function clearWord(state: JottoState): void {
  state.secret = '';
  state.solved = false;
  state.guesses = [];
  state.known = nothingKnown();
  state.lastToTry = null;
  state.value = null;
  state.hurry = false;
  state.news = '';
  state.live.typed = '';
}

export function dealWord(state: JottoState, context: JottoContext): void {
  clearWord(state);
  state.secret = drawWord(state, context);
  state.used = [...state.used, state.secret].slice(-REMEMBERED);
  state.display.instructions = false;
}

/** Puts a guess on the board, and returns how many letters it shares with the secret word. */
export function answer(state: JottoState, word: string): number {
  const count = inCommon(word, state.secret);
  state.guesses.push({ word, count });
  state.known = deduce(state.guesses);
  state.news = say('count', { word, count });
  return count;
}

/** Picks a word that fits every guess's count so far. */
export function plausibleWord(
  { list, guesses }: JottoState,
  questions: QuestionPool,
  random: Random,
): string {
  const words = wordsOf(questions.allIn(list));
  const fitting = words.filter((each) =>
    guesses.every(({ word, count }) => each !== word && inCommon(each, word) === count),
  );
  return pick(random, fitting.length > 0 ? fitting : words);
}
