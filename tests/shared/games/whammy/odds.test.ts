import { oddsOf } from '@shared/games/whammy/rules/odds';
import { expect, test } from 'vitest';
import { SHOWS } from '../../../../shared/games/whammy/rules/shows';
import { boardText } from '../../../support/files';
import { read } from './files/read';

const odds = (squares) => oddsOf(read(boardText(squares)).items as never, 900, SHOWS.whammy.ring);

test.each([
  ['plain cash', {}, 0, 100],
  ['one whammy slide', { 1: ['WHAMMY', '$100', '$100'] }, 1 / 54, 5300 / 54],
  ['a key and the Bank, which count 0', { 1: 'KEY-T', 2: 'BIG BANK' }, 0, 1600 / 18],
  ['prizes, which count their mean', { 1: 'PRIZE', 2: 'PICK A PRIZE' }, 0, 3400 / 18],
  ['a choice, which counts the money', { 1: '$1,000/LOSE WHAMMY' }, 0, 2700 / 18],
  [
    'a chain of moves',
    { 1: 'ADVANCE 4', 5: 'BIG BUCKS', 3: ['$1,000', '$2,000', 'WHAMMY'] },
    1 / 18,
    4500 / 18,
  ],
  [
    'MOVE 1 beside a rich square with a whammy',
    { 2: 'MOVE 1', 3: ['$9,000', '$9,000', 'WHAMMY'] },
    1 / 54,
    7700 / 18,
  ],
  ['MOVE 1 between safe squares', { 2: 'MOVE 1', 3: '$500' }, 0, 2600 / 18],
  ['a loop, which is a new spin', { 1: 'ADVANCE 1', 2: 'GO BACK 1', 3: 'WHAMMY' }, 1 / 16, 1500 / 16],
])('%s', (_name, squares, whammyChance, averageValue) => {
  expect(odds(squares)).toEqual({
    whammyChance: expect.closeTo(whammyChance, 10),
    averageValue: expect.closeTo(averageValue, 8),
  });
});
