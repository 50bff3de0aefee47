import { expect, test } from 'vitest';
import { nextDue, runDue } from '@shared/engine/timing';
import type { WhammyContext } from '@shared/games/whammy/events';
import { whammy } from '@shared/games/whammy/game';
import { litPlace } from '@shared/games/whammy/rules/board';
import { startSpin, stopSpin } from '@shared/games/whammy/rules/spin';
import { seededRandom } from '@shared/random';
import { WhammyPlay } from '../../../support/whammy-play';

/** How far counts are from even, in standard deviations of the chi-squared statistic. Chance stays under 3.5. */
function unevenness(counts: number[], freedom = counts.length - 1) {
  const expected = counts.reduce((sum, count) => sum + count) / counts.length;
  const chiSquared = counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  return (chiSquared - freedom) / Math.sqrt(2 * freedom);
}

/** The rules on a plain state, without a show's bookkeeping, which is too slow for this many spins. */
function bareRules(roundKey: string, seed: number) {
  const state = structuredClone(new WhammyPlay().keys(roundKey).state);
  const context = {
    now: 0,
    random: seededRandom(seed),
    emit() {},
    describe() {},
  } as unknown as WhammyContext;
  const tick = () => {
    context.now = nextDue(whammy, state)!;
    runDue(whammy, state, context);
  };
  return { state, context, tick };
}

test('the measure notices six slides that come up a tenth too often', () => {
  expect(
    unevenness(Array.from({ length: 54 }, (_, index) => (index < 6 ? 2035 : 1850) + (index % 2 ? 43 : -43))),
  ).toBeGreaterThan(3.5);
});

test.each(['Q', 'W'])('over 100,000 spins after %s, all 54 slides are hit evenly', (roundKey) => {
  const { state, context, tick } = bareRules(roundKey, 11);
  const operator = seededRandom(12);
  const hits = Array.from({ length: 54 }, () => 0);
  for (let spin = 0; spin < 100_000; spin++) {
    startSpin(state, context);
    for (let ticks = operator(12); ticks > 0; ticks--) tick();
    stopSpin(state, context);
    const { square, slot } = litPlace(state);
    hits[(square - 1) * 3 + slot]!++;
  }
  expect(unevenness(hits)).toBeLessThan(3.5);
});

test("one jump doesn't predict the next", () => {
  const { state, context, tick } = bareRules('Q', 13);
  startSpin(state, context);
  const path = [litPlace(state).square];
  while (path.length < 200_000) {
    const due = state.live.timers.jump!;
    while (context.now < due) tick();
    path.push(litPlace(state).square);
  }
  const steps = path.slice(1).map((square, index) => (square - path[index]! + 18) % 18);
  expect(steps).not.toContain(0);

  const bySquare = Array.from({ length: 18 * 17 }, () => 0);
  const byLastStep = Array.from({ length: 17 * 17 }, () => 0);
  steps.forEach((step, index) => {
    bySquare[(path[index]! - 1) * 17 + step - 1]!++;
    if (index > 0) byLastStep[(steps[index - 1]! - 1) * 17 + step - 1]!++;
  });
  expect(unevenness(bySquare)).toBeLessThan(3.5);
  expect(unevenness(byLastStep)).toBeLessThan(3.5);
});

test('the slide that was lit is the one that pays, even when a jump is overdue', () => {
  const game = new WhammyPlay(14).keys('W');
  const operator = seededRandom(15);
  for (let spin = 0; spin < 1500; spin++) {
    game.keys('Enter').wait(operator(1500));
    const { lit, view, scores } = game;
    game.time += operator(2) * 1000;
    game.keys('Space [');
    expect([game.view.pointer, game.view.squares]).toEqual([view.pointer, view.squares]);
    expect(game.scores[0]! - scores[0]!).toBe(lit.value);
  }
});

test('nothing about a future jump is in the state: another source of chance gives another jump', () => {
  const nextSquares = Array.from({ length: 200 }, (_, seed) => {
    const { state, context, tick } = bareRules('Q', 1);
    startSpin(state, context);
    context.random = seededRandom(seed);
    tick();
    return litPlace(state).square;
  });
  expect(new Set(nextSquares).size).toBe(17);
});
