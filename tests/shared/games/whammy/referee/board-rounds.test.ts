import { expect, test } from 'vitest';
import { Refereed, SQUARES } from '../../../../support/refereed';

test('round 1 goes left to right, until all have frozen or whammied', () => {
  const game = new Refereed();
  expect([game.scores, game.view.bigBank.value, game.view.turn]).toEqual([[1000, 1000, 1000], 3000, 1]);
  expect(game.labels).toEqual(['Spin', 'Freeze']);

  game.hit('$500').hit('$5,000').hit('$300');
  expect([game.scores, game.view.turn]).toEqual([[1500, 6000, 1300], 1]);

  game.choose('Freeze').hit('WHAMMY');
  expect([game.scores, game.view.bigBank.value, game.view.turn]).toEqual([[1500, 0, 1300], 9000, 3]);
  expect(game.player(2)).toMatchObject({ whammies: 0, blackedOut: true });

  expect(game.hit('$500').view.turn).toBe(3);
  game.choose('Freeze');
  expect([game.scores, game.view.turn, game.labels]).toEqual([[1500, 0, 1800], null, ['Start round 2']]);
  game.keys('Enter');
  expect(game.view.round).toBe(2);
  expect(game.view.players.filter(({ frozen, blackedOut }) => frozen || blackedOut)).toEqual([]);
});

test('four whammies are added after each of the first four passes, sparing the Big Bank', () => {
  const game = new Refereed({ shipped: true });
  const count = (pattern) => game.captionsOnBoard.filter((caption) => pattern.test(caption)).length;
  const counts = [count(/WHAMMY/)];
  for (let pass = 0; pass < 5; pass++) {
    game.hit('PRIZE').hit('PRIZE');
    expect(count(/WHAMMY/)).toBe(counts.at(-1));
    game.hit('PRIZE');
    counts.push(count(/WHAMMY/));
  }
  expect(counts).toEqual([4, 8, 12, 16, 20, 20]);
  expect([count(/BIG BANK/), count(/KEY-T/), count(/^PRIZE/)]).toEqual([1, 1, 6]);
});

test('a won prize is listed, paid and replaced by the next', () => {
  const game = new Refereed({ squares: { 4: ['PRIZE', '$100', '$100'] } }).hit('PRIZE');
  expect(game.player(1)).toMatchObject({ score: 2200, prizes: [{ lines: ['KAYAK'] }] });
  expect(game.lit.prize?.lines).toEqual(['SOFA']);
  expect(game.view.centre).toMatchObject({ kind: 'slide', slide: { prize: { lines: ['KAYAK'] } } });
  expect(game.wait(3000).view.centre).toEqual({ kind: 'player', player: 2 });
});

test('Pick a Prize offers what is showing, and is a free spin when none is', () => {
  const game = new Refereed().hit('PICK A PRIZE');
  const prizes = [4, 18]
    .map((square) => game.view.squares[square - 1]!)
    .map(({ slides, showing }) => slides[showing]!.prize!);
  expect(game.labels).toEqual(prizes.map(({ lines }) => lines[0]));
  game.keys('8');
  expect(game.player(1)).toMatchObject({ score: 1000 + prizes[1]!.value, prizes: [prizes[1]] });

  const bare = new Refereed({ squares: { 1: 'PICK A PRIZE' } }).hit('PICK A PRIZE');
  expect([bare.view.turn, bare.labels]).toEqual([1, ['Spin']]);
});

test('moves resolve by themselves, and chain', () => {
  const game = new Refereed().hit('ADVANCE 3').wait(2000);
  expect([game.view.pointer, game.scores[0]]).toEqual([1, 1500]);
  game.hit('GO BACK 2').wait(3000);
  expect([game.view.pointer, game.scores[1]]).toEqual([3, 6000]);
});

test('MOVE 1 lets the player pick a side, and Enter takes the better one', () => {
  const game = new Refereed().hit('MOVE 1');
  expect(game.labels).toEqual(['$300', 'DOUBLE WHAMMY']);
  expect(game.keys('Enter').scores[0]).toBe(1300);
  expect(game.hit('MOVE 1').keys('ArrowRight').scores[1]).toBe(0);
});

test('a loop of moves is a free new spin', () => {
  const game = new Refereed({ squares: { 1: 'ADVANCE 2', 3: 'GO BACK 2' } }).toRoundThree(
    [0, 10, 20],
    [1, 0, 0],
  );
  game.hit('ADVANCE 2').wait(3000);
  expect([game.view.turn, game.spins[0], game.labels]).toEqual([1, '0+0', ['Spin']]);
  expect([game.hit('$100').scores[0], game.spins[0]]).toEqual([100, '0+0']);
});

test('the Big Bank takes what a whammy takes, and a right answer wins it all', () => {
  const game = new Refereed({ squares: { ...SQUARES, 18: '$100', 4: ['PRIZE', '$100', '$100'] } });
  game.hit('PRIZE').hit('$500').hit('$500').hit('KEY-T').hit('$500').hit('$500').hit('WHAMMY');
  expect(game.view.bigBank).toMatchObject({ value: 5200, keyTop: true, prizes: [{ lines: ['KAYAK'] }] });

  game.hit('BIG BANK').choose('Show the question').choose('Wrong').keys('Enter');
  expect([game.scores, game.view.bigBank.value, game.view.turn]).toEqual([[0, 2000, 2000], 5200, 3]);

  game.hit('BIG BANK').choose('Show the question');
  expect(game.view.referee?.question).toMatchObject({ choices: [], answer: null });
  game.choose('Right');
  expect(game.player(3)).toMatchObject({ score: 7200, keyTop: true, prizes: [{ lines: ['KAYAK'] }] });
  expect(game.view.bigBank).toEqual({ value: 3000, keyTop: false, keyBottom: false, prizes: [] });
});

test("a key half's slide becomes the lowest cash, and the car is added once and travels with the key", () => {
  const game = new Refereed().toRoundThree([0, 100, 200], [3, 1, 0]).hit('KEY-T');
  expect(game.captions(5)).toEqual(['$300', '$300', '$300']);
  expect(game.hit('KEY-B').scores[0]).toBe(20_000);
  game.hit('WHAMMY');
  expect(game.view.bigBank).toMatchObject({ value: 23_000, keyTop: true, keyBottom: true });
  game.hit('BIG BANK').keys('Enter ArrowUp');
  expect(game.player(2)).toMatchObject({ score: 23_100, keyTop: true, keyBottom: true });
});

test('halves that meet in the Bank, or on winning it, add the car there', () => {
  const inBank = new Refereed().toRoundThree([0, 100, 200], [2, 2, 0]);
  inBank.hit('KEY-T').hit('WHAMMY').hit('KEY-B').hit('WHAMMY');
  expect(inBank.view.bigBank.value).toBe(23_100);

  const onWin = new Refereed().toRoundThree([0, 100, 200], [2, 2, 0]);
  onWin.hit('KEY-T').hit('WHAMMY').hit('KEY-B').hit('BIG BANK').keys('Enter ArrowUp');
  expect([onWin.scores[1], onWin.view.bigBank.value]).toEqual([23_100, 3000]);
});

test('a stop is never refused, even at the limit of a score', () => {
  const game = new Refereed().setScores(999_999_900, 999_999_999).hit('$500').hit('WHAMMY');
  expect([game.scores, game.view.bigBank.value]).toEqual([[999_999_999, 0, 1000], 999_999_999]);
});

test('the Program output cuts to the board for a spin, and to the scores for a freeze', () => {
  const game = new Refereed().choose('Freeze');
  expect([game.view.camera, game.sounds]).toEqual(['scoreboard', ['freeze']]);
  expect(game.keys('Enter').view.camera).toBe('board');
  expect(game.keys('Tab').view.camera).toBe('scoreboard');
  game.keys('Ctrl+W');
  expect(game.sounds).toEqual(['stop', 'whammy', 'bank-deposit', 'routine']);
});
