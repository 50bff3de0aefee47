import { omit, range, uniq } from 'es-toolkit';
import { describe, expect, test } from 'vitest';
import { newShowRow } from '@shared/evening/play/play';
import { standingsAsCsv } from '@shared/evening/tables/csv';
import { placed } from '@shared/kit/results';
import { Table as Jotto } from '../shared/games/jottomania/table';
import { Table as Grid } from '../shared/games/tik-tak-kno/table';
import { ask, crowdOn, quiz } from '../support/crowd';
import { eveningOn } from '../support/evening';
import { BY_HAND, orderOn } from '../support/order';

/** An evening in which these games have been played. Each is its id, and the score of each player by name. */
function eveningOf(...games: [string, Record<string, number>][]) {
  const app = eveningOn();
  app.run('people.add', { names: uniq(games.flatMap(([, scores]) => Object.keys(scores))) });
  const { play } = app.tonight.evening;
  for (const [index, [game, scores]] of games.entries()) {
    const seats = placed(
      Object.entries(scores).map(([name, score]) => ({ person: app.idOf(name), name, score })),
    );
    play.change({
      shows: {
        [index]: newShowRow({
          game,
          title: game,
          startedAt: index,
          isOpen: false,
          result: { isOver: true, seats },
        }),
      },
    });
  }
  return app;
}

const game = (title: string, scores: Record<string, number>): [string, Record<string, number>] => [
  title,
  scores,
];
const table = (...games) =>
  eveningOf(...games)
    .onPage('season')
    .tables.standings.rows.map(({ place, name, points, wins }) => `${place} ${name} ${points}/${wins}`);

test('standings go by placing, with ties shared, and solo turns at one game ranked together', () => {
  expect(
    table(
      game('One', { Red: 5, Blue: 5, Green: 1 }),
      game('Solo', { Red: 10 }),
      game('Solo', { Green: 90 }),
      game('Solo', { Red: 20 }),
    ),
  ).toEqual(['1 Red 5/1', '2 Green 4/1', '3 Blue 3/1']);
});

test('a score of nothing earns nothing, and a draw is no win', () => {
  expect(table(game('Wheel', { A: 900, B: 0, C: 0 }))).toEqual(['1 A 3/1', '2 B 0/0', '2 C 0/0']);
  expect(table(game('Solo', { A: 0 }))).toEqual(['1 A 0/0']);
  expect(table(game('Grid', { A: 7, B: 7 }))).toEqual(['1 A 3/0', '1 B 3/0']);
});

test('losing to the Master with 0 earns nothing, and he has no standing', () => {
  const app = eveningOn();
  app.start('tik-tak-kno', ['Ann'], 'master');
  const { show } = app.tonight;
  const grid = new Grid('master');
  while (!grid.outcome) {
    if (grid.view.question) grid.answer(false);
    else if (grid.step.kind === 'picking') grid.run('square.pick', { square: grid.owners.indexOf('.') + 1 });
    else grid.keys('Enter');
  }
  show.apply('Lose', (state) => void Object.assign(state, structuredClone(omit(grid.state, ['players']))));
  expect(app.standings()).toEqual(['Ann 0/0']);
});

test('a Wheel of Jotto counts once its winner is known, with or without the bonus round', () => {
  const wheel = new Jotto('tournament', { rounds: 1 }).keys('Enter');
  expect(wheel.outcome).toBeNull();
  for (const _stage of [wheel.solve(), 'the bonus round']) {
    expect(wheel.outcome!.placings.map(({ place }) => place)).toEqual([1, 2, 2]);
    wheel.keys('Enter');
  }
});

test('the export ranks solo contestants against one another, and names stay text', () => {
  const games = [game('One', { '=1+1': 5, Blue: 2 }), game('Solo', { Blue: 10 }), game('Solo', { Red: 30 })];
  expect(standingsAsCsv(eveningOf(...games).tonight.evening).split('\r\n')).toEqual([
    '\ufeffPlace,Player,Points,Wins,One: place,One: score,Solo: place,Solo: score',
    '1,Blue,4,0,2,2,2,10',
    "2,'=1+1,3,1,1,5,,",
    '2,Red,3,1,,,1,30',
    '',
  ]);
});

const rowsOf = ({ rows }) => rows.map(({ place, name, points, cells }) => [place, name, points, ...cells]);
const round = (title: string) => ({
  kind: 'game',
  game: 'crowd-quiz',
  mode: 'crowd',
  title,
  options: { leaders: false, questions: 3 },
});

/** Owls win round 1 by two questions, and Foxes round 2 by one. */
async function pubQuiz() {
  const app = await quiz();
  app.run('people.add', { names: ['Owls', 'Foxes', 'Moles'], team: true });
  app.plan([round('Round 1'), round('Round 2'), { kind: 'standings' }]);
  const [ann, bob] = [await app.join('Ann', 'Owls'), await app.join('Bob', 'Foxes')];
  app.run('order.next');
  for (const _question of range(2))
    await ask(app, [
      [ann, 'Yes'],
      [bob, 'Nah'],
    ]);
  app.run('order.next');
  await ask(app, [
    [ann, 'Nah'],
    [bob, 'Yes'],
  ]);
  return { ...app, ann, bob };
}

describe('a pub quiz', () => {
  test('adds up its rounds, in a column for each, and puts the teams on air', async () => {
    const app = await pubQuiz();
    app.run('points.add', { id: app.idOf('Moles'), points: 150 });
    app.run('points.add', { id: app.idOf('Bob'), points: -10 });
    const standings = await app.api('standings?teams');
    expect(standings.columns.map(({ title }) => title)).toEqual(['Round 1', 'Round 2', 'By hand']);
    expect(rowsOf(standings)).toEqual([
      [1, 'Owls', 200, 200, 0, null],
      [2, 'Moles', 150, null, null, 150],
      [3, 'Foxes', 90, 0, 100, -10],
    ]);
    app.run('order.next');
    expect(app.onAir().item.table).toMatchObject({
      title: "TONIGHT'S TEAM STANDINGS",
      lines: [{ name: 'Owls', marked: true }, { name: 'Moles', marked: false }, { name: 'Foxes' }],
    });
  });

  test('counts a column by place, or not at all, as the host says, and by place once the evening has another game', async () => {
    const app = await pubQuiz();
    const totals = async () =>
      (await app.api('standings?teams')).rows.map(({ name, points }) => `${name} ${points}`);
    app.run('standings.count', { column: 'i1', counts: 'place' });
    expect(await totals()).toEqual(['Foxes 100', 'Owls 3', 'Moles 0']);
    app.run('standings.count', { column: 'i2', counts: 'none' });
    expect(await totals()).toEqual(['Owls 3', 'Foxes 0', 'Moles 0']);
    for (const _change of range(2)) app.run('put-back');
    app.plan([BY_HAND]);
    expect(await totals()).toEqual(['Owls 3', 'Foxes 3', 'Moles 0']);
  });

  test('crowns nobody while everyone has 0', async () => {
    const app = await quiz({ teams: ['Owls', 'Foxes'] });
    await app.join('Ann', 'Owls');
    for (const id of ['evening.standings', 'crowd.leaders', 'crowd.teams']) {
      app.run(id);
      expect(app.onAir().table.lines.map(({ marked }) => marked)).not.toContain(true);
      expect(app.onAir().table.lines).not.toEqual([]);
    }
  });

  test('is never ahead of the audience', async () => {
    const app = await pubQuiz();
    const before = await app.api('standings');
    app.keys('Enter');
    await app.answer(app.bob, 'Yes');
    app.keys('Ctrl+O R');
    expect(await app.api('standings')).toEqual(before);
    app.keys('Ctrl+O');
    expect((await app.api('standings')).rows).toMatchObject([
      { name: 'Ann', points: 200 },
      { name: 'Bob', points: 200 },
      { name: 'Moles', points: 0 },
    ]);
  });
});

test('a table on air has everyone', () => {
  const app = orderOn();
  app.run('people.add', { names: range(150).map((index) => `Guest ${index}`) });
  app.run('evening.standings');
  expect(app.onAir().table.lines).toHaveLength(150);
});

test('an item that is played again counts once, and a show that is struck out gives way to the one before', async () => {
  const app = orderOn().plan([
    { ...BY_HAND, title: 'The opener', players: { from: 'names', names: ['Ann', 'Bob'] } },
  ]);
  app.run('order.next');
  app.win(1);
  app.run('show.new', { game: 'whammy' });
  expect(app.standings()).toEqual(['Ann 3/1', 'Bob 0/0']);
  app.win(2);
  expect([app.standings(), (await app.api('standings')).columns]).toMatchObject([
    ['Bob 3/1', 'Ann 0/0'],
    [{ title: 'The opener' }, {}],
  ]);
  app.run('show.strike', { name: app.tonight.showName });
  expect([app.standings(), app.onPage('winnings').winnings]).toMatchObject([
    ['Ann 3/1', 'Bob 0/0'],
    [{ name: 'Ann' }],
  ]);
});

test("playing along has its own leaders and counts if the host says so, and a member's result counts for their team", async () => {
  const app = await crowdOn({
    game: { game: 'whammy', mode: 'manual', setup: { names: ['Ann', 'Bob'] } },
    rules: { teams: ['Owls', 'Foxes'] },
  });
  app.run('person.change', { id: app.idOf('Ann'), team: app.idOf('Owls') });
  await app.answer(await app.join('Cy', 'Foxes'), 'WHAMMY');
  app.keys('Enter Ctrl+W');
  app.win(1);
  app.run('crowd.leaders');
  expect(app.onAir().table).toMatchObject({
    title: 'PLAYING ALONG: THE LEADERS',
    lines: [{ name: 'Cy', text: '100' }],
  });
  expect(rowsOf(await app.api('standings?teams'))).toEqual([
    [1, 'Owls', 3, 3, null],
    [2, 'Foxes', 0, null, null],
  ]);
  app.run('standings.count', { column: 'along', counts: 'points' });
  expect(rowsOf(await app.api('standings?teams'))).toEqual([
    [1, 'Foxes', 100, null, 100, null],
    [2, 'Owls', 3, 3, null, null],
  ]);
});
