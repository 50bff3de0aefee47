import { expect, test } from 'vitest';
import { Refereed } from '../../../../support/refereed';

const count = (game, pattern) => game.captionsOnBoard.filter((caption) => pattern.test(caption)).length;

test("an option counts round 1's whammies", () => {
  expect(new Refereed({ roundOneCounts: true }).hit('WHAMMY').player(1).whammies).toBe(1);
});

test('1: no car key', () => {
  const game = new Refereed({ shipped: true, key: 'none' });
  expect([count(game, /KEY/), count(game.keys('W'), /KEY/)]).toEqual([0, 0]);
});

test('1: the top half goes back to the board for round 3', () => {
  const kept = new Refereed({ shipped: true }).hit('KEY-T').keys('W');
  expect([kept.player(1).keyTop, count(kept, /KEY-T/)]).toEqual([true, 0]);
  const lost = new Refereed({ shipped: true, key: 'returns' }).hit('KEY-T').keys('W');
  expect([lost.player(1).keyTop, count(lost, /KEY-T/), count(lost, /KEY-B/)]).toEqual([false, 1, 1]);
});

test('2: the Bank is won by landing on it', () => {
  const game = new Refereed({ bankQuestion: false }).hit('WHAMMY').hit('BIG BANK');
  expect([game.scores, game.view.bigBank.value, game.view.turn]).toEqual([[0, 5000, 1000], 3000, 3]);
});

test('3: a Double Whammy counts as two', () => {
  const game = new Refereed({ doubleCountsTwo: true }).toRoundThree([0, 10, 20], [5, 0, 0]);
  expect(game.hit('DOUBLE WHAMMY').hit('WHAMMY').player(1).whammies).toBe(3);
  expect(game.hit('DOUBLE WHAMMY').player(1)).toMatchObject({ whammies: 4, out: true });
});

test('4: round 1 starts with no whammies, and six are added for two passes', () => {
  const game = new Refereed({ shipped: true, cleanStart: true, addedWhammies: 6, addingPasses: 2 });
  const counts = [count(game, /WHAMMY/)];
  for (let pass = 0; pass < 3; pass++)
    counts.push(count(game.hit('PRIZE').hit('PRIZE').hit('PRIZE'), /WHAMMY/));
  expect(counts).toEqual([0, 6, 12, 12]);
});

test('5: round 3 without spins is a race to an amount', () => {
  const game = new Refereed({ target: 10_000 }).keys('S S S').choose('Start round 3');
  game.hit('$5,000').hit('WHAMMY').hit('$750+SPIN').hit('$300');
  expect([game.scores, game.spins, game.view.turn]).toEqual([[6000, 0, 2050], ['0+0', '0+0', '0+0'], 1]);
  game.hit('$500').hit('$500').hit('$500').hit('$5,000');
  expect([game.player(2).whammies, game.keys('Enter').view.winners, game.scores]).toEqual([
    1,
    [1],
    [11_500, 500, 2550],
  ]);
});

test('6: each player has one double-play spin', () => {
  const game = new Refereed({ doublePlay: true }).hit('$500', 'Shift+Enter').hit('$500');
  game.hit('BIG BUCKS', 'Shift+Enter').wait(2000);
  expect([game.scores, game.labels]).toEqual([
    [2000, 1500, 11_000],
    ['Spin', 'Freeze'],
  ]);
  expect(game.hit('$500').labels).toContain('Double-play spin');
});

test('7: Double Whammies in round 1', () => {
  expect(count(new Refereed({ shipped: true }), /DOUBLE/)).toBe(0);
  const game = new Refereed({ shipped: true, roundOneDoubles: true });
  expect([count(game, /DOUBLE/), count(game, /WHAMMY/)]).toEqual([2, 4]);
  expect(count(game.hit('PRIZE').hit('PRIZE').hit('PRIZE'), /DOUBLE/)).toBe(3);
});

const toBonus = (options) =>
  new Refereed({ bonus: 'winner', ...options })
    .toRoundThree([0, 10, 20], [3, 0, 0])
    .hit('$500')
    .hit('$500')
    .hit('$500')
    .choose('Start the bonus round');

test("8: the winner's bonus spin is multiplied by round 2's spins", () => {
  const game = toBonus({}).hit('$750+SPIN').keys('Enter');
  expect([game.scores[0], game.view.winners]).toEqual([1500 + 2250, [1]]);
});

test('8: it can be given back for a lower multiplier, and a whammy ends it', () => {
  const game = toBonus({ giveBack: true }).hit('$300');
  expect(game.labels).toEqual(['Keep $900', 'Spin again for × 2']);
  expect(game.keys('8').hit('$5,000').choose('Keep $10,000').scores[0]).toBe(11_500);

  const unlucky = toBonus({ giveBack: true }).hit('$300').keys('8').hit('WHAMMY').keys('Enter');
  expect([unlucky.scores[0], unlucky.view.winners]).toEqual([1500, [1]]);
});

test('8: as a tie-break, only the tied play it', () => {
  const game = new Refereed({ bonus: 'tie-break' }).toRoundThree([0, 500, 20], [2, 1, 0]);
  game
    .hit('$500')
    .hit('$500')
    .hit('$500')
    .choose('Start the tie-break')
    .hit('$300')
    .hit('$500')
    .keys('Enter');
  expect([game.scores, game.view.winners]).toEqual([[1600, 1500, 20], [1]]);
  expect(new Refereed({ bonus: 'tie-break' }).toRoundThree([0, 10, 20], [0, 0, 0]).labels).toEqual([
    'Announce the result',
  ]);
});

test('9: the spin board takes the place of the questions', () => {
  const game = new Refereed({ spinBoard: true }).toRoundTwo();
  for (let pass = 0; pass < 4; pass++) game.hit('1 SPIN').hit('2 SPINS').hit('3 SPINS');
  expect([game.spins, game.labels]).toEqual([['4+0', '8+0', '12+0'], ['Start round 3']]);
});
