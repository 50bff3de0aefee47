import { describe, expect, it } from 'vitest';
import { jailChance, STANDARD_DICE } from '@shared/games/dont-go-to-jail/rules/dice';
import { canHold, PROPERTIES, scoreOf } from '@shared/games/dont-go-to-jail/rules/scoring';

/** A wild is written as `*` and its property. */
const dieOf = (name) =>
  name.startsWith('*')
    ? { face: 'WILD', held: true, as: name.slice(1) }
    : { face: name, held: true, as: null };

const FULL_SETS = Object.entries({
  '50 50': 600,
  'WW ELEC': 800,
  '100 100 100': 1000,
  '150 150 150': 1500,
  '200 200 200': 1800,
  'RR RR RR RR': 2500,
  '250 250 250': 2200,
  '300 300 300': 2700,
  '400 400 400': 3000,
  '500 500': 3500,
}).map(([faces, points]) => ({ faces: faces.split(' '), points }));

/** Shares nothing with the game's scorer: it strikes whole sets out of the hand. Null for a hand that overfills one. */
function strikeOut(hand: string[]) {
  let left = hand.filter((name) => name !== '*UTIL').map((name) => name.replace('*', ''));
  for (const name of hand) if (name === '*UTIL') left.push(left.includes('WW') ? 'ELEC' : 'WW');
  let total = 0;
  for (const { faces, points } of FULL_SETS) {
    const rest = [...left];
    if (!faces.every((face) => rest.includes(face) && rest.splice(rest.indexOf(face), 1))) continue;
    if (rest.some((face) => faces.includes(face))) return null;
    left = rest;
    total += points;
  }
  return left.reduce((all, face) => all + ({ RR: 200, WW: 100, ELEC: 100 }[face] ?? Number(face)), total);
}

/** Every way to leave or hold each die, with every choice for a wild. Order makes no difference to a hand. */
function everyHand() {
  let hands = new Set(['']);
  for (const faces of STANDARD_DICE) {
    const names = faces.flatMap((face) => (face === 'WILD' ? PROPERTIES.map((each) => `*${each}`) : face));
    const longer = [...hands].flatMap((hand) =>
      names.map((name) => [...hand.split(' '), name].toSorted().join(' ').trim()),
    );
    hands = new Set([...hands, ...longer]);
  }
  return [...hands].map((hand) => hand.split(' ').filter(Boolean));
}

describe('the scorer', () => {
  it.each([
    ['50 50', 600],
    ['WW 100 100', 300],
    ['RR RR RR 200 200', 1000],
    ['300 300 300 500 150', 3350],
    ['*500 *500', 3500],
    ['500 500 400 400 400 WW ELEC', 7300],
  ])('gives %s %i', (hand, points) => {
    expect(scoreOf(hand.split(' ').map(dieOf))).toBe(points);
  });

  it('ignores dice that are not held', () => {
    expect(scoreOf([dieOf('500'), { ...dieOf('500'), held: false }])).toBe(500);
  });

  it('agrees with an independent one on every hand, and on which hands can be held', () => {
    const hands = everyHand();
    let best = 0;
    const disputed = hands.filter((hand) => {
      const dice = hand.map(dieOf);
      const allowed = dice.every((die, index) => canHold(dice.slice(0, index), { ...die, held: false }));
      const score = allowed ? scoreOf(dice) : null;
      best = Math.max(best, score ?? 0);
      return score !== strikeOut(hand);
    });
    expect(disputed).toEqual([]);
    expect(hands.length).toBeGreaterThan(50_000);
    expect(best).toBe(7300);
  }, 60_000);
});

it('puts the chance of jail by rolls 1, 2 and 3 at 3.70%, 17.15% and 34.85%', () => {
  expect([1, 2, 3].map((rolls) => (100 * jailChance(0, rolls)).toFixed(2))).toEqual([
    '3.70',
    '17.15',
    '34.85',
  ]);
  expect([0, 1, 2].map((words) => Math.round(1 / jailChance(words)))).toEqual([27, 9, 3]);
});
