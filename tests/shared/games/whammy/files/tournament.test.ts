import fc from 'fast-check';
import { expect, test } from 'vitest';
import { writeTournament } from '@shared/games/whammy/files/tournament';
import { located, read } from './read';

test('a line is a score, a name and a score, or an empty slot', () => {
  expect(read('5,200\n\nAnn,$1,300\n')).toEqual({
    kind: 'tournament',
    items: [{ name: '', score: 5200 }, null, { name: 'Ann', score: 1300 }],
    problems: [],
  });
});

test('a column of dollar amounts is no board', () => {
  expect(read('$500\n$700\n$900\n$250\n').kind).toBe('tournament');
});

test('nothing but names and numbers reads as prizes, unless asked for as a tournament', () => {
  expect(read('Ann,5\nBo,6\n').kind).toBe('prizes');
  expect(read('Ann,5\nBo,6\n', 'tournament').items).toEqual([
    { name: 'Ann', score: 5 },
    { name: 'Bo', score: 6 },
  ]);
});

test('a 61st slot, and a line with no score, are refused', () => {
  expect(located(read('500\n'.repeat(61)))).toEqual(['error 61']);
  expect(located(read('500\n600\nAnn\n700\n'))).toEqual(['error 3']);
});

test('what is saved loads the same', () => {
  const name = fc
    .string({ unit: fc.constantFrom(...'Aé山 5,;"$'.split('')), maxLength: 12 })
    .map((text) => text.trim());
  const slot = fc.record({ name, score: fc.nat(999_999_999) });
  fc.assert(
    fc.property(fc.array(fc.option(slot), { maxLength: 59 }), slot, (slots, last) => {
      expect(read(writeTournament([...slots, last]), 'tournament').items).toEqual([...slots, last]);
    }),
    { seed: 1, numRuns: 500 },
  );
});
