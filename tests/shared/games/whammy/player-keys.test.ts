import { describe, expect, test } from 'vitest';
import { listsCar } from '@shared/games/whammy/rules/car';
import { MESSES, ROUTINES } from '@shared/games/whammy/rules/routines';
import { WhammyPlay } from '../../../support/whammy-play';

const ROWS = {
  light: 'F10 F11 F12',
  add: "[ ] '",
  earned: ', . /',
  passed: 'K L ;',
  marker: 'Z X C',
  zero: 'F1 F2 F3',
  prize: '1 2 3',
  double: '4 5 6',
  bottom: '7 8 9',
  pass: 'G H J',
  list: 'Q W E',
};

describe.each([1, 2, 3])('player %i', (number) => {
  const key = Object.fromEntries(
    Object.entries(ROWS).map(([row, keys]) => [row, keys.split(' ')[number - 1]]),
  ) as typeof ROWS;

  /** Everyone has $1,001, and the pointer is on a $1,200 kayak. */
  const start = () => WhammyPlay.on({ 3: 'PRIZE' }).keys('A').setScores(1001, 1001, 1001);
  const kayak = { lines: ['KAYAK'], value: 1200, color: '#008040' };

  test.each([
    [key.light, { light: true }],
    [`${key.light} Shift+${key.light}`, {}],
    [`Ctrl+${key.bottom}`, { light: true }],
    [`${key.light} Ctrl+Shift+${key.bottom}`, {}],
    [key.add, { score: 2201 }],
    [`${key.add} ${key.add} Shift+${key.add}`, { score: 2201 }],
    [`Shift+${key.add}`, { score: 0 }],
    [`${key.earned} ${key.earned}`, { earned: 2 }],
    [`${key.earned} ${key.earned} Shift+${key.earned}`, { earned: 1 }],
    [`${key.passed} ${key.passed}`, { passed: 2 }],
    [`${key.passed} ${key.passed} Shift+${key.passed}`, { passed: 1 }],
    [`${key.marker} ${key.marker}`, { whammies: 2 }],
    [`${key.marker} ${key.marker} Shift+${key.marker}`, { whammies: 1 }],
    [`${key.prize} ${key.zero}`, { score: 0 }],
    [`${key.prize} ${key.zero} Shift+${key.zero}`, { prizes: [kayak] }],
    [`${key.prize} Ctrl+${key.zero}`, { score: 0 }],
    [`${key.prize} Alt+${key.zero}`, { score: 0 }],
    [key.prize, { prizes: [kayak] }],
    [`${key.prize} P ${key.prize} Shift+${key.prize}`, { prizes: [kayak] }],
    [key.double, { score: 2002 }],
    [`Shift+${key.double}`, { score: 500 }],
    [`Ctrl+${key.double}`, { score: 4001 }],
    [`${key.earned} ${key.passed} ${key.passed} Shift+${key.pass}`, { earned: 3 }],
  ])('%s leaves %j, and nothing else changed for anyone', (keys, changes) => {
    const game = start();
    const expected = game.view.players.map((player, index) =>
      index === number - 1 ? { ...player, ...changes } : player,
    );
    expect(game.keys(keys).view.players).toEqual(expected);
  });

  test.each([
    [`Ctrl+${key.marker}`, 'out', []],
    [`Ctrl+${key.prize}`, 'blackedOut', []],
    [`Alt+${key.prize}`, 'frozen', ['freeze']],
    [`Alt+${key.double}`, 'keyTop', ['key']],
    [`Alt+${key.bottom}`, 'keyBottom', ['key']],
    [`Ctrl+${key.list}`, 'listShown', []],
  ])('%s toggles %s', (chord, flag, sounds) => {
    const game = start();
    const before = game.view.players;
    expect(game.keys(chord).view.players).toEqual(
      before.map((player, index) => ({ ...player, [flag]: index === number - 1 })),
    );
    expect(game.sounds).toEqual(sounds);
    expect(game.keys(chord).view.players).toEqual(before);
  });

  test.each([
    [`Ctrl+${key.zero}`, 'fade'],
    [`Ctrl+Shift+${key.prize}`, 'fade'],
    [`Alt+${key.zero}`, 'flatten'],
    [`Alt+Shift+${key.prize}`, 'flatten'],
  ])('%s zeroes with a %s', (chord, style) => {
    expect(start().keys(chord).events).toMatchObject([
      { type: 'score.zeroed', player: number, style, from: 1001 },
    ]);
  });

  test.each([
    [`Shift+${key.earned}`, /no earned spins/],
    [`Shift+${key.passed}`, /no passed spins/],
    [`Shift+${key.marker}`, /no whammies/],
    [`Shift+${key.prize}`, /no prizes/],
    [`Shift+${key.zero}`, /no zeroed total/],
    [key.pass, /no earned spins/],
  ])('%s is refused when there is nothing to take', (chord, reason) => {
    expect(start().refusal(chord)).toMatch(reason);
  });

  test('a whammy pops up, four at most', () => {
    const game = start().keys(`${key.marker} `.repeat(4).trim());
    expect(game.events).toMatchObject([{ type: 'marker.added', player: number }]);
    expect(game.refusal(key.marker)).toMatch(/4 whammies already/);
  });

  test('passes all earned spins to the richer opponent', () => {
    const game = start().setScores(300, 200, 100).keys(`${key.earned} ${key.earned} ${key.pass}`);
    expect(game.view.players.map(({ passed }) => passed)).toEqual(number === 1 ? [0, 2, 0] : [2, 0, 0]);
    expect(game.player(number).earned).toBe(0);
  });
});

describe('passing', () => {
  test('skips an opponent who is out', () => {
    expect(new WhammyPlay().setScores(0, 900, 100).keys(', Ctrl+X G').player(3).passed).toBe(1);
  });

  test.each([
    [', K', /holds passed spins/],
    [',', /Player 2 and Player 3 are tied/],
    [', Ctrl+X Ctrl+C', /No opponent/],
  ])('after %s is refused', (keys, reason) => {
    expect(new WhammyPlay().keys(keys).refusal('G')).toMatch(reason);
  });
});

describe('lights', () => {
  const lights = (game) => game.view.players.map(({ light }) => light);

  test('are independent, until buzz-in mode locks the others out and F9 re-arms', () => {
    const game = new WhammyPlay();
    expect(lights(game.keys('F10 F11'))).toEqual([true, true, false]);
    expect(game.keys('F9 B F11').refusal('F12')).toBe(
      'Too late: Player 2 buzzed first, so Player 3 is locked out.',
    );
    expect(lights(game.keys('F9 F12'))).toEqual([false, false, true]);
  });
});

describe('on the spin board', () => {
  test('the earned keys add one before any hit, then the spins that were hit', () => {
    const game = new WhammyPlay().keys('`');
    expect([game.lit.caption, game.keys(',').player(1).earned]).toEqual(['3 SPINS', 1]);
    expect(game.keys('A ,').player(1).earned).toBe(4);
    expect(game.keys('Shift+, Shift+,').player(1).earned).toBe(0);
    expect(game.keys('Enter Space .').player(2).earned).toBe(parseInt(game.lit.caption));
  });

  test('in buzz-in mode the rows add three and one, both to the earned column', () => {
    const game = new WhammyPlay().keys('` B / / ; ;');
    expect(game.player(3)).toMatchObject({ earned: 8, passed: 0 });
    expect(game.keys('Shift+/ Shift+;').player(3)).toMatchObject({ earned: 4, passed: 0 });
  });
});

describe('zeroing', () => {
  test('with a whammy lit plays a routine, and with a Double Whammy makes a mess', () => {
    const game = WhammyPlay.on({ 3: 'WHAMMY', 4: 'DOUBLE WHAMMY' }).setScores(700, 800, 900);
    expect(game.keys('F1').events).toMatchObject([
      { type: 'whammy', routine: expect.toBeOneOf([...ROUTINES]), amount: 700 },
    ]);
    expect(game.keys('Y F2').events).toMatchObject([
      { routine: expect.toBeOneOf([...MESSES]) },
      { type: 'podium.messed', player: 2 },
    ]);
    expect(game.keys('Y F3').events).toEqual([]);
  });

  test('a player who has nothing changes nothing that is remembered', () => {
    expect(new WhammyPlay().setScores(700, 0, 0).keys('F1 F1 F2 M Shift+F1')).toMatchObject({
      scores: [700, 0, 0],
      view: { bigBank: { value: 3700 } },
    });
  });

  test('each player has their own remembered total', () => {
    expect(new WhammyPlay().setScores(700, 800, 0).keys('F1 F2 Shift+F1 Shift+F2').scores).toEqual([
      700, 800, 0,
    ]);
  });
});

test('a winner has the board until it is spun again, and is gone with the next round', () => {
  const game = new WhammyPlay().keys('Enter Space').run('winner.declare', { player: 2 });
  expect(game.view).toMatchObject({ celebrating: true, winners: [2] });
  expect(game.keys('Enter').view.celebrating).toBe(false);
  expect(game.keys('Space').view).toMatchObject({ celebrating: false, landed: true, winners: [2] });
  expect(game.keys('Q').view).toMatchObject({ celebrating: false, winners: [] });
});

test('typing after a refused entry starts it again', () => {
  const game = new WhammyPlay().keys('+ 4');
  expect(game.refusal('Enter')).toBeTruthy();
  expect(game.enter('2').enter('500').scores).toEqual([0, 500, 0]);
});

test('an amount past the limit is refused in plain words', () => {
  expect(
    new WhammyPlay().dispatcher.run({ id: 'score.set', args: { player: 1, amount: 1e9 } }),
  ).toMatchObject({
    error: expect.stringContaining('"amount" can be at most 999,999,999.'),
  });
});

test('a zeroed player lists no car, until the total is restored or the car is added again', () => {
  const game = new WhammyPlay().keys('Alt+4 Alt+7 [');
  const listed = (keys: string) => listsCar(game.keys(keys).player(1));
  expect([listed('Ctrl+Q'), listed('F1'), listed('Shift+F1'), listed('F1')]).toEqual([
    true,
    false,
    true,
    false,
  ]);
  expect(game.player(1)).toMatchObject({ keyTop: true, keyBottom: true });
  expect(listsCar(game.run('score.add-amount', { player: 1, amount: 'car' }).player(1))).toBe(true);
});

test('restoring a total says what was gained since, and is dropped', () => {
  const game = new WhammyPlay().keys('[ [ F1 [ Shift+F1');
  expect([game.scores[0], game.dispatcher.view().notice?.text]).toEqual([
    2000,
    expect.stringContaining('$1,000 that Player 1 had gained since is dropped'),
  ]);
});
