import { expect, test } from 'vitest';
import { findGame } from '@shared/games';
import { newShow, Playthrough } from '../../support/playthrough';

test.each([
  ['jottomania', 'Enter'],
  ['question-time', 'Enter'],
  ['tik-tak-kno', 'Enter Enter'],
])('the holding screen stops the clock of %s', (id, keys) => {
  const game = findGame(id)!;
  const show = new Playthrough(newShow(game)).keys(keys).wait(2000);
  expect(game.isRunning(show.state)).toBe(true);
  const held = show.keys('Ctrl+O').state;
  expect(game.isRunning(held)).toBe(false);
  expect(show.wait(60_000).state).toEqual(held);
});
