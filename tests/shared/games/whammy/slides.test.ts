import { expect, test } from 'vitest';
import { COLORS } from '@shared/games/whammy/rules/colors';
import { presetColor, readCaption } from '@shared/games/whammy/rules/slides';

test.each([
  ['$1,100', { kind: 'cash', amount: 1100 }],
  ['$750 + spin', { kind: 'cash', amount: 750, extra: 'plus-spin' }],
  ['$555 / SPIN', { kind: 'cash', amount: 555, extra: 'or-spin' }],
  ['$2,000/LOSE-WHAMMY', { kind: 'cash', amount: 2000, extra: 'or-lose-whammy' }],
  ['Move 1', { kind: 'move', move: 'either' }],
  ['ADVANCE 3', { kind: 'move', move: 'steps', steps: 3 }],
  ['go-back-2', { kind: 'move', move: 'steps', steps: -2 }],
  ['BIG BUCKS', { kind: 'move', move: 'big-bucks' }],
  ['KEY-T', { kind: 'key', half: 'top' }],
  ['key b', { kind: 'key', half: 'bottom' }],
  ['WHAMMY', { kind: 'whammy', pose: 1 }],
  ['WHAMMY-3', { kind: 'whammy', pose: 3 }],
  ['Double-Whammy', { kind: 'double-whammy' }],
  ['PRIZE', { kind: 'prize' }],
  ['PICK-A-PRIZE', { kind: 'pick-a-prize' }],
  ['BIG  BANK', { kind: 'big-bank' }],
  ['1 SPIN', { kind: 'spins', spins: 1 }],
  ['2 spins', { kind: 'spins', spins: 2 }],
  ['$500+CAKE', { kind: 'custom' }],
  ['constructor', { kind: 'custom' }],
])('%s is %j', (caption, meaning) => {
  expect(readCaption(caption)).toEqual(meaning);
});

test('$1,200 is red', () => {
  expect(presetColor('cash', 1200)).toBe(COLORS.RED);
});
