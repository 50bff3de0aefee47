import { expect, test } from 'vitest';
import { Refereed } from '../../../../support/refereed';

const orderOf = (game) => game.state.referee.order;

test('the least money starts; ties go by fewer spins, then fewer right buzz-ins, then left to right', () => {
  expect(orderOf(new Refereed().toRoundThree([900, 100, 500], [1, 1, 1]))).toEqual([2, 3, 1]);
  expect(orderOf(new Refereed().toRoundThree([100, 100, 100], [3, 1, 2]))).toEqual([2, 3, 1]);
  expect(orderOf(new Refereed().toRoundThree([100, 100, 100], [1, 1, 1]))).toEqual([1, 2, 3]);

  const game = new Refereed()
    .toRoundTwo()
    .keys('Enter F10')
    .choose('Yes')
    .chooseWrong()
    .chooseWrong()
    .keys('Enter');
  game.keys('. . . / / /');
  expect([game.spins, orderOf(game.keys('W'))]).toEqual([
    ['3+0', '3+0', '3+0'],
    [2, 3, 1],
  ]);
});

test('spins are played, passed and turned back into earned ones', () => {
  const game = new Refereed().toRoundThree([1000, 2000, 3000], [4, 1, 1]);
  game.hit('$750+SPIN').hit('$5,000');
  expect([game.scores[0], game.spins, game.labels]).toEqual([
    6750,
    ['3+0', '1+0', '1+0'],
    ['Spin', 'Pass to Green'],
  ]);

  game.choose('Pass to Green');
  expect([game.spins, game.view.turn]).toEqual([['0+0', '1+0', '1+3'], 2]);
  game.hit('$300');
  expect([game.view.turn, game.labels]).toEqual([3, ['Spin']]);
  expect(game.refusal('D')).toBe('That is not a choice just now. Green: 3 passed spins to play');

  expect(game.hit('$750+SPIN').spins[2]).toBe('2+2');
  game.hit('DOUBLE WHAMMY');
  expect(game.player(3)).toMatchObject({ score: 0, whammies: 1, earned: 3, passed: 0 });
  game.choose('Pass to Red');
  expect([game.view.turn, game.spins]).toEqual([1, ['0+3', '0+0', '0+0']]);

  game.hit('$500').hit('$500').hit('$500').choose('Announce the result');
  expect([game.view.winners, game.scores, game.view.camera]).toEqual([[1], [8250, 2300, 0], 'scoreboard']);
  expect(game.refusal('Enter')).toContain('The game is over');
});

test('between tied opponents the passer chooses', () => {
  const game = new Refereed().toRoundThree([0, 500, 500], [2, 0, 0]);
  expect(game.labels).toEqual(['Spin', 'Pass to Blue', 'Pass to Green']);
  expect(game.keys('ArrowRight').spins).toEqual(['0+0', '0+0', '0+2']);
});

test('money or a spin; money or a whammy fewer', () => {
  const game = new Refereed().toRoundThree([0, 500, 900], [6, 0, 0]);
  expect(game.hit('$555/SPIN').choose('$555').scores[0]).toBe(555);
  game.hit('$555/SPIN').choose('A free spin').hit('$300');
  expect([game.scores[0], game.spins[0]]).toEqual([855, '4+0']);
  // With no marker there is nothing to choose.
  expect(game.hit('$2,000/LOSE WHAMMY').scores[0]).toBe(2855);
  game.hit('WHAMMY').hit('$2,000/LOSE WHAMMY').choose('Lose a whammy');
  expect(game.player(1)).toMatchObject({ score: 0, whammies: 0, earned: 1 });
});

test('four markers eliminate, and the last player left may stop even with passed spins', () => {
  const game = new Refereed().toRoundThree([0, 10, 20], [6, 5, 2]).keys(';');
  for (let whammy = 0; whammy < 4; whammy++) game.hit('WHAMMY');
  expect(game.player(1)).toMatchObject({ out: true, whammies: 4, earned: 0 });
  expect(game.labels).toEqual(['Spin', 'Pass to Green']);
  for (let whammy = 0; whammy < 4; whammy++) game.hit('WHAMMY');
  expect(game.labels).toEqual(['Spin', 'Stop here']);
  expect(game.keys('S Enter').view.winners).toEqual([3]);
});

test('if all are eliminated nobody wins, and a tie shares the win', () => {
  const lost = new Refereed().toRoundThree([0, 10, 20], [4, 4, 4]);
  for (let whammy = 0; whammy < 12; whammy++) lost.hit('WHAMMY');
  expect(lost.keys('Enter').view).toMatchObject({
    winners: [],
    turn: null,
    referee: { kind: 'over', nobodyWon: true },
  });

  const tied = new Refereed().toRoundThree([0, 500, 20], [1, 0, 0]).hit('$500').keys('Enter');
  expect([tied.view.winners, tied.step.news]).toEqual([[1, 2], 'Red and Blue share the win.']);
});

test("the winner's prizes are shown, for the host to read out", () => {
  const game = new Refereed({ squares: { 1: ['PRIZE', 'KEY-T', 'KEY-B'] } }).toRoundThree(
    [0, 10, 20],
    [3, 0, 0],
  );
  game.hit('PRIZE').hit('KEY-T').hit('KEY-B').keys('Enter');
  expect(game.player(1).listShown).toBe(true);
  expect(game.host.readOut).toEqual([
    { name: 'Red', total: '$21,200', prizes: ['KAYAK ($1,200)', 'The car ($20,000)'] },
  ]);
});
