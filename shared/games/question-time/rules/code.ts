import { range } from 'es-toolkit';
import { fingerprint, idOf, type Question } from '../../../kit/quiz';
import { refuse } from '../../../refusal';
import type { Source } from '../state';
import { CODE_LENGTH } from './numbers';

/** No vowels, so that a code never spells a word. */
const LETTERS = 'BCDFGHJKLMNPQRSTVWXZ';

/** A fingerprint of a set of questions, which doesn't depend on their order or their file's format. */
export function printOf(questions: readonly Question[]): string {
  return fingerprint(questions.map(idOf).toSorted().join());
}

export function codeOf(sources: readonly Source[]): string {
  const number = parseInt(fingerprint(sources.map(({ print }) => print).join()).slice(-9), 36);
  return range(CODE_LENGTH)
    .map((place) => LETTERS[Math.floor(number / LETTERS.length ** place) % LETTERS.length])
    .join('');
}

export function checkCode(typed: string, sources: readonly Source[]): void {
  if (typed.replace(/[\s-]/g, '').toUpperCase() !== codeOf(sources))
    refuse('That is not the code for these questions.');
}
