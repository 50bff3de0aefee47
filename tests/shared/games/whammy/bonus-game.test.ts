import { range } from 'es-toolkit';
import { expect, test } from 'vitest';
import { pressYourLuck, secondChance, whammy } from '../../../../shared/games/whammy/game';
import { dollarCaption } from '../../../../shared/kit/money';
import { Family } from '../../../support/family';

/** Ann has won the main game with a kayak and $500, and two markers. */
function inBonus(options = {}) {
  const game = new Family({ bonus: 'game', rounds: [{ kind: 'both', stakes: 'low' }], ...options });
  return game.toBoard(4).hit('WHAMMY').hit('WHAMMY').hit('PRIZE').hit('$500');
}

const ann = (game) => game.view.players[0];

test('the winner plays from $0 through stages of 5, 4, 3, 3 and 3 spins, and keeps the main game on top', () => {
  const game = inBonus();
  const won = ann(game).score;
  game.keys('Enter');
  expect(ann(game)).toMatchObject({ score: 0, whammies: 0 });
  const stages = [];
  for (const _stage of range(5)) {
    const { topValue } = game.view;
    const { earned } = ann(game);
    stages.push([earned, topValue]);
    expect(game.labels).toEqual(['Spin']);
    for (const _spin of range(earned)) game.hit(dollarCaption(topValue / 5));
    game.keys('Enter');
  }
  expect(stages).toEqual([
    [5, 10_000],
    [4, 25_000],
    [3, 50_000],
    [3, 75_000],
    [3, 100_000],
  ]);
  expect([game.view.winners, ann(game).score, ann(game).whammies]).toEqual([[1], won + 165_000, 2]);
});

test('between stages the player may leave with the money, by phone too', () => {
  const game = inBonus();
  const won = ann(game).score;
  game.keys('Enter');
  for (const _spin of range(5)) game.hit('$10,000');
  game.tap(1, 'Leave with $50,000').keys('Enter').restart();
  expect([game.view.winners, ann(game).score]).toEqual([[1], won + 50_000]);
});

test("the fourth whammy ends it, and the main game's money and prizes are safe", () => {
  const game = inBonus();
  const before = ann(game);
  game.keys('Enter').hit('$10,000');
  for (const _spin of range(4)) game.hit('WHAMMY-1');
  expect(game.step.kind).toBe('end');
  expect(ann(game.keys('Enter'))).toMatchObject({ score: before.score, prizes: before.prizes, out: false });
  expect(game.view.winners).toEqual([1]);
});

test('reaching $500,000 wins $1,000,000 at once', () => {
  const game = inBonus().keys('Enter').setScores(490_000).hit('$10,000');
  expect([ann(game).score, game.step.kind]).toEqual([1_000_000, 'end']);
});

test('its amounts follow the jackpot', () => {
  expect(inBonus({ jackpot: 1000 }).keys('Enter').view.topValue).toBe(10);
});

test('winners who tie each play one, and both win', () => {
  const game = new Family({ bonus: 'game', rounds: [{ kind: 'both', stakes: 'low' }] })
    .toBoard(1, 1)
    .hit('$500')
    .hit('$500')
    .keys('Enter');
  for (const caption of ['$10,000', '$2,000']) {
    for (const _spin of range(5)) game.hit(caption);
    game.keys('S Enter');
  }
  expect([game.view.winners, game.scores]).toEqual([
    [1, 2],
    [50_500, 10_500, 0],
  ]);
});

test.each([
  [whammy, 4],
  [pressYourLuck, 3],
  [secondChance, 3],
])('by hand it follows the last round, and leaving it loses nothing', (show, round) => {
  const game = new Family({ game: show }).keys('Alt+R W').setScores(100, 900, 300).keys('Shift+W');
  expect([game.view.round, game.view.bonusGame.player, game.scores]).toEqual([round, 2, [100, 0, 300]]);
  game.setScores(100, 7000, 300).keys('Shift+W');
  expect(game.view.topValue).toBe(25_000);
  expect(game.run('winner.declare', { player: 2 }).scores).toEqual([100, 7900, 300]);
  expect(game.run('undo').keys('W').scores).toEqual([100, 7900, 300]);
});
