import { range } from 'es-toolkit';
import { expect, test } from 'vitest';
import { logAsCsv } from '@shared/evening/tables/csv';
import { tikTakKno } from '@shared/games/tik-tak-kno/game';
import { completesLine, freeIn, WILD } from '@shared/games/tik-tak-kno/rules/grid';
import { mastersPick } from '@shared/games/tik-tak-kno/rules/master';
import { seededRandom } from '@shared/random';
import { newShow } from '../../../support/playthrough';
import { Table } from './table';

const withOptions = (options) => ({ setup: { options } });

test.each([
  [0, 12_300],
  [5000, 11_800],
  [22_900, 10_100],
])('right at %i ms scores %i', (ms, score) => {
  expect(new Table().turn(5, true, ms).scores).toEqual([score, 0]);
});

test('a line answered at 3, 5 and 10 s scores 45,100, and a miss takes nothing', () => {
  const game = new Table()
    .turn(1, true, 3000)
    .turn(9, false)
    .turn(2, true, 5000)
    .turn(9, false)
    .turn(3, true, 10_000);
  expect(game.owners).toBe('XXX......');
  expect(game.scores).toEqual([45_100, 0]);
  expect(game.outcome?.placings.map(({ place }) => place)).toEqual([1, 2]);
  game.keys('Enter');
  expect(game.requests).toMatchObject([['startNew', { setup: {} }]]);
});

test('the same line against the Master gives him 9,000, and no record', () => {
  const game = new Table('master').turn(1, true, 3000).keys('Enter').answer(true, 5000).keys('Enter');
  const owners = game.view.squares.map(({ owner }) => owner);
  game.turn(
    freeIn(owners).find((square) => completesLine(owners, square, 'X'))!,
    true,
    10_000,
  );
  expect(game.scores).toEqual([45_100, 9000]);
  expect(game.view.taunt.when).toBe('lose');
  expect(game.outcome).toMatchObject({
    placings: [{ name: 'Player 1', place: 1 }, { place: 2 }],
    records: [{ merit: 45_100 }],
  });
});

test('wrong at 8 s gives the Master the square and 4,000', () => {
  const game = new Table('master').pick(5).answer(false, 8000);
  expect([game.owners, game.scores]).toEqual(['....O....', [0, 4000]]);
  expect(game.view.taunt.text).not.toBe('');
});

test('out of time gives the Master the square and 11,500, at any SPEED', () => {
  const game = new Table('master').loadText('T.INI', 'SPEED=5').pick(5).wait(22_999);
  expect(game.view.question).not.toBeNull();
  game.wait(1);
  expect([game.owners, game.scores, game.view.question]).toEqual(['....O....', [0, 11_500], null]);
  expect(game.keys('Enter').wait(600).view.situation).toBe('asking');
});

test('the Master wins a game of wrong answers, with 10,000 for his line', () => {
  const game = new Table('master');
  while (game.view.situation !== 'over') {
    if (game.view.situation === 'master') game.keys('Enter').answer(false).keys('Enter');
    else game.turn(game.owners.indexOf('.') + 1, false);
  }
  expect([game.view.result.winner, game.scores]).toEqual([2, [0, 10_000]]);
});

test('on any grid the Master takes his win, and avoids completing the other line', () => {
  const random = seededRandom(3);
  for (const code of range(3 ** 9)) {
    const owners = range(9).map((index) => ([null, 'X', 'O'] as const)[Math.floor(code / 3 ** index) % 3]!);
    const free = freeIn(owners);
    if (free.length === 0 || code % 7 !== 0) continue;
    const wins = free.filter((square) => completesLine(owners, square, 'O'));
    const safe = free.filter((square) => !completesLine(owners, square, 'X'));
    expect([wins, safe, free].find(({ length }) => length > 0)).toContain(mastersPick(owners, random));
  }
});

test('the Master waits while the instructions are up, and picks once they are gone', () => {
  const game = new Table('master').turn(1).keys('I').wait(60_000);
  expect(game.view.situation).toBe('master');
  expect(game.keys('I').wait(3000).view.situation).toBe('asking');
});

test('the screens are told the seconds left, and what a right answer then scores', () => {
  const game = new Table().pick(5).wait(5900);
  expect(game.view).toMatchObject({ secondsLeft: 18, worth: 11_800 });
  expect(game.answer(true).wait(9000).view).toMatchObject({
    worth: 11_800,
    verdict: { points: [11_800, 0] },
  });
});

test('a set-up may name only the options that it changes', () => {
  expect(new Table('master', withOptions({ taunts: false })).view.options).toEqual({
    openQuestions: false,
    scoreBreaksTie: true,
    taunts: false,
  });
});

test('two lines at once score the bonus once', () => {
  const game = new Table();
  for (const square of [2, 3, 4, 7]) game.turn(square).turn(9, false);
  expect(game.turn(1).scores).toEqual([5 * 12_300 + 10_000, 0]);
});

test('a full board goes to the higher score, even a corrected one, or is a draw by option', () => {
  const fill = (game: Table) => [1, 2, 3, 5, 4, 6, 8, 7, 9].reduce((each, square) => each.turn(square), game);
  const game = fill(new Table());
  expect(game.view.result).toEqual({ winner: 1, lines: [] });
  expect(game.keys('-').enter('2').enter('70000').view.result.winner).toBe(2);
  expect(fill(new Table('two-player', withOptions({ scoreBreaksTie: false }))).view.result.winner).toBeNull();
});

test('categories change after every turn, the question keeps to its square, and a taken one is refused', () => {
  const game = new Table();
  const categories = () => game.view.squares.map(({ category }) => category);
  const before = categories();
  expect(new Set(before).size).toBe(9);
  expect(game.pick(1).view.category).toBe(before[0]);
  game.answer(true).keys('Enter');
  expect(categories().filter((each, index) => each === before[index])).toEqual([before[0], WILD]);
  expect(game.keys('ArrowUp ArrowUp ArrowLeft').refusal('Enter')).toContain('free');
});

test('the starter alternates between games that were played', () => {
  const after = (previous, mode = 'two-player') => newShow(tikTakKno, { mode, previous }).state;
  const second = after(new Table().state);
  expect([second.picker, after(second).picker, after({ ...second, phase: 'over' }).picker]).toEqual([
    2, 2, 1,
  ]);
  expect(after(new Table().state, 'master').picker).toBe(1);
});

test('the host judges open questions, and can overturn even a winning ruling', () => {
  const game = new Table('two-player', withOptions({ openQuestions: true }));
  expect(game.pick(1).refusal('1')).toContain('open');
  game.keys('Y Enter Enter N Enter').pick(2).keys('Y Enter Enter N Enter').pick(3).keys('Y Enter');
  expect(game.scores).toEqual([46_900, 0]);
  game.keys('N');
  expect([game.owners, game.scores, game.outcome]).toEqual(['XX.......', [24_600, 0], null]);
  expect(game.keys('Y').scores).toEqual([46_900, 0]);
});

test('a restart loses nothing, and the clock comes back stopped', () => {
  const game = new Table('master').turn(1, false, 2000).keys('Enter').wait(5000).keys('Space Enter');
  const before = game.view;
  expect(game.restart().wait(60_000).view).toEqual({
    ...before,
    clock: { ...before.clock, endsAt: null },
    situation: 'stopped',
    caption: 'The clock is stopped',
  });
  expect(game.keys('Enter').answer(true, 3000).scores).toEqual([11_500, 5000]);
});

test('nothing tells the audience or a phone the answer, or the centre before it is asked', () => {
  const open = new Table('master', withOptions({ openQuestions: true }));
  open.loadText('Q.CSV', 'Category,Question,Answer\nHidden,Which word?,Xyzzy');
  expect(open.view.squares[4].category).toBe(WILD);
  open.pick(5);
  expect(open.view.squares[4].category).toBe('Hidden');
  expect(JSON.stringify([open.view, open.phones, open.events])).not.toContain('Xyzzy');

  const places = range(24).map((seed) => {
    const { view, step, phones } = new Table('two-player', { seed }).pick(5);
    expect([Object.keys(view.question), view.verdict, phones[1]!.choices]).toEqual([
      ['text', 'choices'],
      null,
      [],
    ]);
    return view.question.choices.indexOf(step.question!.answer);
  });
  expect(new Set(places).size).toBe(4);
});

test('phones pick and answer, only on their own turn', () => {
  const game = new Table();
  const { contestants } = game.dispatcher;
  const { id } = game.phones[0]!.choices[2]!;
  expect([contestants.choose(2, id).ok, contestants.choose(1, id).ok]).toEqual([false, true]);
  contestants.choose(
    1,
    game.phones[0]!.choices.find(({ label }) => label === game.step.question!.answer)!.id,
  );
  expect(game.owners).toBe('..X......');
});

test('a crash gives no whole second back, and a running clock keeps the redo', () => {
  const game = new Table().pick(5).run('score.set', { player: 2, amount: 7 }).run('undo').wait(5400);
  expect(game.restart().view.secondsUsed).toBe(5);
  expect(game.run('redo').answer(true).scores).toEqual([11_800, 7]);
  expect(logAsCsv(game.dispatcher.show).trim().split('\n')).toHaveLength(
    1 + game.dispatcher.show.history.log.length,
  );
});
