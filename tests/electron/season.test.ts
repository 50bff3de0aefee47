import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { featsOf } from '../../shared/games/whammy/rules/referee/feats';
import { appOn } from '../support/app';
import { Family } from '../support/family';

function studio(data?) {
  const app = appOn(data, data ? {} : { newShow: { game: 'press-your-luck', mode: 'manual' } });

  const screen = app.screen('audience');
  return {
    ...app,
    onAir: () => screen.view.audience.presentation,
    names: () => screen.view.audience.players.map(({ name }) => name),
    page() {
      if (app.loop.dispatcher.panel !== 'season') app.run('season');
      return app.screen('host').view.host.tables.season;
    },

    begin: (names?) => app.run('show.new', { setup: names ? { names } : {} }),
    win(player: number, amount: number) {
      app.run('score.set', { player, amount });
      app.run('winner.declare', { player });
    },
  };
}

test('the champion is seated, shows their days and total, and retires after five', () => {
  const app = studio();
  app.begin(['Ann', 'Bob', 'Cy']);
  app.win(1, 1000);
  app.begin(['Dee', 'Eve']);
  expect(app.names()).toEqual(['Dee', 'Eve', 'Ann']);
  for (const day of [1, 2, 3, 4]) {
    expect(app.onAir().champions).toEqual([{ player: 3, days: day, total: 1000 * day }]);
    app.win(3, 1000);
    expect(app.onAir().champions).toEqual([{ player: 3, days: day + 1, total: 1000 * (day + 1) }]);
    app.begin();
  }
  expect([app.names(), app.onAir().champions]).toEqual([['Dee', 'Eve', 'Player 3'], []]);
});

test('a set total retires a champion, an undo takes a win back, and three names leave no seat', () => {
  const app = studio();
  app.run('season.change', { mostTotal: 25_000 });
  app.begin(['Ann', 'Bob', 'Cy']);
  app.win(2, 25_000);
  expect(app.page().games[1].champions).toMatchObject([
    { name: 'Bob', days: 1, total: 25_000, isRetired: true },
  ]);
  app.run('undo');
  expect(app.page().league).toEqual([]);
  app.win(1, 30);
  app.begin(['Dee', 'Eve', 'Flo']);
  expect(app.names()).toEqual(['Dee', 'Eve', 'Flo']);
});

test('it outlasts evenings and restarts, goes on air, and exports', async () => {
  const first = studio();
  first.begin(['=Ann', 'Bob', 'Cy']);
  first.keys('X X');
  first.win(1, 7000);
  first.run('evening.new', { confirm: true });
  first.begin();
  first.win(2, 9000);
  const app = studio(first.data);
  app.run('season.table');
  expect(app.onAir().onAir.table.lines.map(({ place, name, text }) => [place, name, ...text])).toEqual([
    [1, 'Bob', '3 points', '1 win · $9,000'],
    [2, '=Ann', '3 points', '1 win · $7,000'],
    [3, 'Cy', '0 points'],
  ]);
  app.run('season.records');
  expect(app.onAir().onAir.table.records.map(({ name, figure }) => [name, figure])).toEqual([
    ['Bob', 9000],
    ['Bob', 2],
  ]);
  await app.ask('season.export');
  const csv = readFileSync(path.join(app.data, 'Season.csv'), 'utf8');
  expect(csv).toContain("2,'=Ann,2,1,7000");
  expect(csv).toContain('2,Bob,Press Your Luck,1,9000,0,0');
});

test('a rehearsal leaves it alone, and a new season can be put back', () => {
  const app = studio();
  app.begin(['Ann', 'Bob', 'Cy']);
  app.win(1, 500);
  const before = app.page();
  app.run('rehearsal');
  app.win(2, 99_000);
  app.run('rehearsal');
  expect(app.page()).toEqual(before);
  app.run('season.new', { confirm: true });
  expect(app.page().league).toEqual([]);
  app.run('put-back');
  expect(app.page()).toEqual(before);
});

test("WHAMMY!'s winner comes back only if the host says so", () => {
  const app = studio();
  const again = () => {
    app.run('show.new', { game: 'whammy', setup: { names: ['Ann', 'Bob', 'Cy'] } });
    app.win(1, 500);
    app.begin(['Dee', 'Eve']);
    return app.names();
  };
  expect(again()).toEqual(['Dee', 'Eve']);
  app.run('season.change', { returns: { whammy: true } });
  expect(again()).toEqual(['Dee', 'Eve', 'Ann']);
});

test('a run of spins ends at a whammy or at another spinner, and whammies count though their markers are lost', () => {
  const game = new Family()
    .toBoard(7, 2)
    .hit('$50')
    .hit('$50')
    .hit('$50')
    .hit('WHAMMY')
    .hit('$50')
    .hit('$50')
    .hit('$50')
    .hit('WHAMMY')
    .keys('Shift+Z');
  expect(featsOf(game.state)).toEqual({ whammies: [2, 0, 0], run: [3, 2, 0] });
});

test.each([
  [0, []],
  [500, [1, 2, 3]],
])('a draw between everyone on %d is no win in the league', (amount, champions) => {
  const app = studio();
  app.begin(['Ann', 'Bob', 'Cy']);
  for (const player of [1, 2, 3]) app.run('score.set', { player, amount });
  for (const player of [1, 2, 3]) app.run('winner.declare', { player });
  expect(app.onAir().champions.map(({ player }) => player)).toEqual(champions);
  expect(app.page().league.map(({ wins, total }) => [wins, total])).toEqual([1, 2, 3].map(() => [0, amount]));
});
