import { expect, test } from 'vitest';
import { findGame } from '../../shared/games';
import { modeFor } from '../../shared/kit/seats';

test.each([
  ['whammy', true, 2, 'referee'],
  ['whammy', false, 2, 'manual'],
  ['press-your-luck', false, 3, 'manual'],
  ['jottomania', true, 1, 'solo'],
  ['jottomania', true, 3, 'tournament'],
  ['jottomania', true, undefined, 'tournament'],
  ['crowd-quiz', true, 0, 'crowd'],
])('%s, refereed %s, for %s people, is played in the mode %s', (game, isRefereed, count, mode) => {
  expect(modeFor(findGame(game)!.modes, isRefereed, count)).toBe(mode);
});
