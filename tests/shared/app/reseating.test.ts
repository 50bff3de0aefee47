import { expect, test } from 'vitest';
import { namesKnown, reseat } from '@shared/app/reseating';

const seats = (...names: string[]) => names.map((name) => ({ name, human: name !== 'The Master' }));
const start = { seatTokens: ['a', 'b', 'c', 'd'], seatNames: ['', '', '', ''] };
const trio = seats('Ann', 'Bo', 'Cy');

test('phones follow their players, also through a game that leaves one out', () => {
  const pair = seats('Cy', 'Bo');
  const second = reseat(start, trio, pair);
  expect(second.seatTokens).toEqual(['c', 'b', 'a', 'd']);
  expect(reseat(second, pair, trio).seatTokens).toEqual(start.seatTokens);
});

test('a newcomer, a placeholder or a computer moves no phone, and nobody is forgotten', () => {
  const solo = seats('Player 1', 'The Master');
  const second = reseat(start, trio, solo);
  expect([second.seatTokens, namesKnown(second, solo)]).toEqual([start.seatTokens, ['Ann', 'Bo', 'Cy', '']]);
  expect(reseat(start, trio, seats('Di', 'Ed')).seatTokens).toEqual(start.seatTokens);
});
