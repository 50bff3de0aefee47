import { expect, test } from 'vitest';
import { listsCar } from '../../../../shared/games/whammy/rules/car';
import { WhammyPlay } from '../../../support/whammy-play';

test('by hand, a car that is won back from the Bank is on the list again, with its money', () => {
  const play = new WhammyPlay()
    .run('key.top', { player: 1 })
    .run('key.bottom', { player: 1 })
    .setScores(30_000);
  const hasCar = () => listsCar(play.state.players[0]);
  play.keys('F1 M');
  expect(hasCar()).toBe(false);
  play.run('score.win-bank', { player: 1 });
  expect([hasCar(), play.scores[0] >= 30_000]).toEqual([true, true]);
});
