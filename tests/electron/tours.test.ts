import { expect, test } from 'vitest';
import { toursOf } from '../../scripts/tours';
import { GAMES } from '../../shared/games';
import { appOn } from '../support/app';

test('the tour goes through every game, and none of its moves is refused', async () => {
  const app = appOn(undefined, { seed: 7 });
  const seen = new Set();
  for (const { moves } of toursOf(['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo']))
    for (const move of moves) {
      if (typeof move === 'string') app.keys(move);
      else await app.ask(...move);
      seen.add(app.tonight.show.game);
    }
  expect([...seen]).toEqual(GAMES);
});
