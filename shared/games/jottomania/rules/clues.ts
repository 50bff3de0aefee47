import { range } from 'es-toolkit';
import { LETTERS, WORD_LENGTH } from './constants';

export interface Clue {
  word: string;
  count: number;
}

export const STANDINGS = ['in', 'maybe', 'out', 'untried'] as const;
export type LetterStanding = (typeof STANDINGS)[number];

export interface Deduction {
  alphabet: Record<string, LetterStanding>;
  /** The least number of times that each letter known to repeat occurs in the word. */
  repeats: Record<string, number>;
}

function copiesOf(letter: string, word: string): number {
  return word.split(letter).length - 1;
}

/** A repeated letter counts as often as it is in both words. */
export function inCommon(a: string, b: string): number {
  return LETTERS.reduce((total, letter) => total + Math.min(copiesOf(letter, a), copiesOf(letter, b)), 0);
}

/**
 * Walks every bag of five letters that fits the clues (142,506 at most), counting how many bags hold a first,
 * second… copy of each letter. A copy that is in all of them is certain, and a letter that is in none is out.
 */
export function deduce(clues: readonly Clue[]): Deduction {
  const owed = clues.map(({ word, count }) => ({ word, left: count }));
  const tallies = LETTERS.map((letter) =>
    range(WORD_LENGTH).map((copy) => ({
      bags: 0,
      answers: owed.filter(({ word }) => copiesOf(letter, word) > copy),
    })),
  );

  const fill = (room: number, first: number, copiesOfFirst: number): number => {
    if (owed.some(({ left }) => left < 0 || left > room)) return 0;
    if (room === 0) return 1;
    let bags = 0;
    for (let letter = first; letter < LETTERS.length; letter++) {
      const copy = letter === first ? copiesOfFirst : 0;
      const tally = tallies[letter]?.[copy];
      if (!tally) continue;
      for (const clue of tally.answers) clue.left--;
      const found = fill(room - 1, letter, copy + 1);
      for (const clue of tally.answers) clue.left++;
      tally.bags += found;
      bags += found;
    }
    return bags;
  };
  const all = fill(WORD_LENGTH, 0, 0);

  const deduction: Deduction = { alphabet: {}, repeats: {} };
  for (const [index, letter] of LETTERS.entries()) {
    const copies = tallies[index] ?? [];
    const certain = copies.filter(({ bags }) => bags === all).length;
    const open = clues.some(({ word }) => word.includes(letter)) ? 'maybe' : 'untried';
    deduction.alphabet[letter] = copies[0]?.bags === 0 ? 'out' : certain > 0 ? 'in' : open;
    if (certain > 1) deduction.repeats[letter] = certain;
  }
  return deduction;
}

export function nothingKnown(): Deduction {
  return { alphabet: Object.fromEntries(LETTERS.map((letter) => [letter, 'untried'])), repeats: {} };
}
