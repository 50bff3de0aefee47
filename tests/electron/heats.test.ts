import { range } from 'es-toolkit';
import { expect, test } from 'vitest';
import { sketchHeats } from '@shared/evening/order/heats';
import { BY_HAND, orderOn } from '../support/order';

const NAMES = ['Red', 'Blue', 'Green', 'Gold', 'Pink', 'Grey', 'Teal'];

test('for any number of people, each enters once, no game is too full or has one player, and one final takes all', () => {
  for (const most of [2, 3, 6]) {
    for (const count of range(60).slice(2)) {
      const people = range(count).map(String);
      const sorted = (list: string[]) => list.toSorted();
      const sketches = sketchHeats(
        people.map((person) => ({ person, name: person })),
        {},
        most,
        String,
      );
      const games = sketches.flatMap((sketch, id) =>
        sketch.kind === 'game'
          ? { of: [], names: sketch.players.people ?? sketch.players.byes, ...sketch.players, id: String(id) }
          : [],
      );
      expect(sorted(games.flatMap(({ names }) => names))).toEqual(sorted(people));
      expect(sorted(games.flatMap(({ of }) => of))).toEqual(sorted(games.slice(0, -1).map(({ id }) => id)));

      expect(
        games.filter(({ names, of }) => names.length + of.length < 2 || names.length + of.length > most),
      ).toEqual([]);
    }
  }
});

function heats(mode = 'manual') {
  const app = orderOn().plan([{ ...BY_HAND, mode }]);
  app.run('people.add', { names: NAMES });
  app.run('order.heats', { id: 'i1' });
  return app;
}

test("heats seat everyone, the final takes their winners under today's names, and the bracket says so", () => {
  const app = heats('referee');
  expect(app.titles()).toEqual(['Bracket', 'Heat 1', 'Heat 2', 'Heat 3', 'Bracket', 'Final']);
  app.run('person.change', { id: app.idOf('Teal'), name: 'Cyan' });
  app.run('order.next');
  expect(app.onAir().item.table.bracket[1][0].entrants[0]).toEqual({
    name: 'Winner: Heat 1',
    state: 'unknown',
  });

  const seated = [2, 2, 2].map((winner) => {
    app.run('order.next');

    app.win(winner);
    return app.names();
  });
  expect(seated).toEqual([
    ['Red', 'Blue', 'Green'],
    ['Gold', 'Pink'],
    ['Grey', 'Cyan'],
  ]);

  app.run('order.next');
  const [first, [final]] = app.onAir().item.table.bracket;
  expect(first[0].entrants.map(({ state }) => state)).toEqual(['out', 'through', 'out']);
  expect(final.entrants.map(({ name }) => name)).toEqual(['Blue', 'Pink', 'Cyan']);
  app.run('order.next');
  expect(app.names()).toEqual(['Blue', 'Pink', 'Cyan']);
});

test('a final that is opened too soon says who is missing, and is seated afresh once the heat is played', () => {
  const app = heats();
  app.run('order.go', { id: 'i7' });
  expect(app.host().notice.text).toContain('Heat 1 has no winner yet.');
  app.run('order.go', { id: 'i3' });
  app.win(3);
  app.run('order.go', { id: 'i7' });
  expect(app.names()).toEqual(['Green', 'Player 2']);
});

test('with more winners so far than seats the best scores go on, and the top of the standings can be seated', () => {
  const game = (names) => ({ ...BY_HAND, players: { from: 'names', names } });
  const pair = { kind: 'game', game: 'tik-tak-kno', mode: 'two-player' };
  const app = orderOn().plan([
    ...[0, 2, 4].map((from) => game(NAMES.slice(from, from + 2))),
    { ...pair, players: { from: 'winners' } },
    { ...BY_HAND, players: { from: 'top', count: 3 } },
  ]);
  for (const amount of [900, 100, 500]) {
    app.run('order.next');
    app.win(1, amount);
  }
  app.run('order.next');
  expect([app.names(), app.host().notice.text]).toEqual([
    ['Red', 'Pink'],
    'Green also won, and there are only 2 seats.',
  ]);
  app.run('order.next');
  expect(app.names()).toEqual(['Red', 'Green', 'Pink']);
});

test('making heats can be undone until they have begun', () => {
  const app = heats();
  app.run('put-back');
  expect(app.titles()).toEqual(['WHAMMY!']);
});

test('a skipped heat, and a list that has changed since, are pointed out', () => {
  const app = heats();
  app.run('person.remove', { id: app.idOf('Teal') });
  app.run('people.add', { names: ['Late'] });
  app.run('order');
  expect(app.host().order.rows.flatMap(({ problems }) => problems)).toEqual([
    'Not on the list: Teal.',
    'In no heat: Late.',
  ]);
  app.run('order.change', { id: 'i3', changes: { skipped: true } });
  app.run('order.go', { id: 'i7' });
  expect(app.host().notice.text).toContain('One of its heats is skipped');
});

test('a computer takes only a seat that the game needs', () => {
  const app = orderOn().plan([
    { ...BY_HAND, mode: 'referee' },
    { ...BY_HAND, mode: 'referee', players: { from: 'names', names: ['Red'] } },
  ]);
  app.run('people.add', { names: ['Red', 'Blue'] });
  app.run('order.next');
  expect(app.names()).toEqual(['Red', 'Blue']);
  app.run('order.next');
  expect(app.names()).toEqual(['Red', 'computer']);
});

test("a heat's winner who is removed is not seated, and the best of the rest goes through", () => {
  const app = heats();
  app.run('order.go', { id: 'i3' });
  app.run('score.set', { player: 3, amount: 10 });
  app.win(1);
  app.run('order.next');
  app.win(1);
  app.run('person.remove', { id: app.idOf('Red') });
  app.run('order.go', { id: 'i7' });
  expect([app.names(), app.people().map(({ name }) => name)]).toEqual([['Green', 'Gold'], NAMES.slice(1)]);
});

test("a semi-final's players can be changed and changed back, and the bracket is as it was", () => {
  const app = orderOn().plan([BY_HAND]);
  app.run('people.add', { names: NAMES });
  app.run('order.heats', { id: 'i1', size: 2 });
  app.run('bracket.show');
  const before = app.onAir().table;
  const { id } = app.host().order.rows.find(({ title }) => title === 'Semi-final 1');
  for (const from of ['names', 'top', 'winners'])
    app.run('order.change', { id, changes: { players: { from } } });
  expect(app.onAir().table).toEqual(before);
});

test('two challengers are joined by the champion, and a heat of two is of two', () => {
  const luck = { kind: 'game', game: 'press-your-luck', mode: 'manual' };
  const app = orderOn().plan([{ ...luck, players: { from: 'names', names: ['Dee', 'Eve'] } }, luck]);
  app.start('press-your-luck', ['Ann', 'Bob', 'Cy'], 'manual');
  app.win(1);
  app.run('people.add', { names: NAMES.slice(0, 4) });
  app.run('order.heats', { id: 'i2', size: 2 });
  app.run('order.next');
  expect(app.names()).toEqual(['Dee', 'Eve', 'Ann']);
  for (const _item of ['the bracket', 'heat 1']) app.run('order.next');
  expect(app.names()).toEqual(['Red', 'Blue']);
});
