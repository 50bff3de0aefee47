import { range, sum } from 'es-toolkit';
import { expect, test } from 'vitest';
import { calibrate } from '../../../../scripts/bench/trials';
import { pressYourLuck, secondChance, whammy } from '../../../../shared/games/whammy/game';
import {
  expertChoice,
  FORECASTING,
  forecastOf,
} from '../../../../shared/games/whammy/rules/chances/forecast';
import { refereeStep } from '../../../../shared/games/whammy/rules/referee/next-step';
import { roughRandom, seededRandom } from '../../../../shared/random';
import { Family } from '../../../support/family';

/** One square in six is a whammy, one in six $3,000, and the rest $1,000. */
const SQUARES = Object.fromEntries(
  range(18).map((index) => [
    index + 1,
    ['WHAMMY', '$3,000', '$1,000', '$1,000', '$1,000', '$1,000'][index % 6],
  ]),
);

function endGame(scores: number[], spins: number[]) {
  const game = new Family({ squares: SQUARES, names: ['Ann', 'Bob', 'Cy'].slice(0, scores.length) }).keys(
    'W',
  );
  return game.setScores(...scores).toBoard(...spins);
}

function forecast(game) {
  const { chances, choices } = forecastOf(FORECASTING.positionOf(game.state), roughRandom(1));
  return { chances, ...Object.fromEntries(choices.map(({ label, chance }) => [label, chance])) };
}

const near = (chance: number) => expect.closeTo(chance, 1.8);

test.each([
  // Only $3,000 wins a spin. A pass wins if Bob whammies.
  [[1000, 3500], 1 / 6, 1 / 6],
  // A spin loses only to a whammy. A pass loses only to $3,000.
  [[4000, 2000], 5 / 6, 5 / 6],
  [[9000, 2000], 5 / 6, 1],
  // $1,000 ties, which is half a win.
  [[1000, 2000], 1 / 6 + 4 / 6 / 2, 1 / 6],
])('the last spin at %j has the exact chances', (scores, spin, pass) => {
  expect(forecast(endGame(scores, [1]))).toMatchObject({ Spin: near(spin), 'Pass to Bob': near(pass) });
});

test('two passed spins have the exact chances', () => {
  const game = endGame([5500, 3000, 0], [2]).choose('Pass to Bob');
  // Bob needs $3,000 or more without a whammy. After a first whammy the other spin is his own, and he passes it back to Ann.
  const bobClean = (5 / 6) ** 2 - (4 / 6) ** 2;
  const allAtNothing = 1 / 6 / 6;
  const { chances } = forecast(game);
  expect(chances[2]).toEqual(expect.closeTo((1 / 6) * (1 / 6) * (1 / 3), 2));
  expect(chances[1]).toEqual(near(bobClean + allAtNothing / 3));
  expect(sum(chances)).toBeCloseTo(1, 3);
});

test('a player who is out has no chance, and a game that is over has none to give', () => {
  const game = endGame([0, 500, 100], [1, 0, 0]).run('podium.out', { player: 2 });
  expect(forecast(game).chances[1]).toBe(0);
  expect(FORECASTING.positionOf(game.hit('$1,000').keys('Enter').state)).toBeNull();
});

test('an expert passes a last spin that can only lose', () => {
  const game = endGame([9000, 2000], [1]);
  expect(expertChoice(game.state, refereeStep(game.state), seededRandom(1))?.name).toBe('pass');
});

test.each([whammy, pressYourLuck, secondChance])(
  'the chances in $title agree with games on the real rules',
  (game) => {
    // With much less work, a forecast's own noise makes it too sure of itself.
    expect(calibrate(game, 700, 4000).error).toBeLessThan(0.035);
  },
  120_000,
);
