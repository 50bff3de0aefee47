import { expect, test } from 'vitest';
import { BY_HAND, orderOn } from '../support/order';

const YES = { confirm: true };
const page = (app) => app.onPage('evenings').evenings;
const titles = (app) => page(app).seasons.map(({ evenings }) => evenings.map(({ title }) => title));
const league = async (app) => (await app.api('league')).rows.map(({ name, points }) => `${name} ${points}`);

/** A gala that is prepared, and then a pub night that is played. */
function twoEvenings() {
  const app = orderOn(undefined, { evening: 'Gala' });
  app.run('settings.change', { theme: 'bright', holdingText: 'PLEASE GIVE', currency: 'GBP' });
  app.run('people.add', { names: ['Lady A', 'Lord B'] });
  app.plan([BY_HAND]);
  const [gala, plan] = [app.tonight.evening.id, app.tonight.evening.plan.asPatch()];
  app.run('evening.create', { title: 'Lion' });
  app.run('people.add', { names: ['Ann', 'Bob'] });
  app.heat([
    ['Ann', 5],
    ['Bob', 3],
  ]);
  return { ...app, gala, plan, lion: app.tonight.evening.id };
}

test("a gala's plan is untouched by another evening, which has none of it", () => {
  const app = twoEvenings();
  expect([app.planned(), app.titles()]).toMatchObject([{ theme: 'studio', holdingText: 'STAY TUNED' }, []]);
  const again = orderOn(app.data);
  again.run('evening.open', { id: app.gala });
  expect([again.tonight.evening.plan.asPatch(), again.standings()]).toEqual([
    app.plan,
    ['Lady A 0/0', 'Lord B 0/0'],
  ]);
});

test('next week joins the season of any evening, and a copy has a season of its own', async () => {
  const app = twoEvenings();
  app.run('evening.create', { title: 'Ball', from: app.gala });
  app.run('evening.next', { id: app.lion });
  expect([titles(app), app.standings(), await league(app)]).toEqual([
    [['Lion', 'Lion'], ['Ball'], ['Gala']],
    ['Ann 0/0', 'Bob 0/0'],
    ['Ann 3', 'Bob 2'],
  ]);
  expect(page(app).seasons.map(({ evenings }) => evenings.at(-1))).toMatchObject([
    { games: 1 },
    { games: 0, items: 1, look: { theme: 'bright' } },
    { games: 0, items: 1 },
  ]);
});

test('an evening is renamed without being opened', () => {
  const app = twoEvenings();
  expect(titles(app)).toEqual([['Lion'], ['Gala']]);
  app.run('evening.rename', { id: app.gala, title: 'Ball' });
  expect([titles(app), titles(orderOn(app.data))[1], app.tonight.evening.id]).toEqual([
    [['Lion'], ['Ball']],
    ['Ball'],
    app.lion,
  ]);
});

test('a deleted evening leaves the league, and can be brought back after a restart', async () => {
  const app = twoEvenings();
  expect(() => app.run('evening.delete', { id: app.lion })).toThrow('Open another one first');
  app.run('evening.new', YES);
  expect(await league(app)).toEqual(['Ann 3', 'Bob 2']);
  app.run('evening.delete', { id: app.lion });
  expect(await league(app)).toEqual([]);
  expect(() => app.run('evening.open', { id: app.lion })).toThrow('no such evening');

  const again = orderOn(app.data);
  expect(page(again).binned).toMatchObject([{ id: app.lion, games: 1 }]);
  again.run('evening.restore', { id: app.lion });
  expect([await league(again), page(again).binned]).toEqual([['Ann 3', 'Bob 2'], []]);
});

test('Table 1-20 is twenty teams, and clearing the list keeps only those with results', () => {
  const app = twoEvenings();
  app.run('people.add', { names: ['Table 1-20'], team: true });
  app.run('points.add', { id: app.idOf('Table 20'), points: 1 });
  app.run('people.clear', YES);
  expect(app.people().map(({ name }) => name)).toEqual(['Ann', 'Bob', 'Table 20']);
  app.run('put-back');
  expect(app.people()).toHaveLength(22);
});

test('a deletion is undone after a later evening has been, and a new evening begins behind Holding if that was up', () => {
  const app = twoEvenings();
  app.run('evening.delete', { id: app.gala });
  app.run('holding');
  app.run('evening.create', { title: 'Slip' });
  expect(app.onAir().kind).toBe('holding');
  app.run('put-back');
  app.run('put-back');
  expect([titles(app), titles(orderOn(app.data))]).toEqual([
    [['Lion'], ['Gala']],
    [['Lion'], ['Gala']],
  ]);
});
