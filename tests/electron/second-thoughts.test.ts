import { range } from 'es-toolkit';
import { describe, expect, test } from 'vitest';
import { participantSchema } from '@shared/evening/season';
import { LIMITS } from '@shared/limits';
import { ask, crowdOn, quiz } from '../support/crowd';
import { BY_HAND, orderOn } from '../support/order';

const YES = { confirm: true };
const HEAT: [string, number][] = [
  ['Ann', 5],
  ['Bob', 3],
  ['Cy', 1],
];

const table = async (app, route = 'standings') =>
  (await app.api(route)).rows.map(({ name, points }) => `${name} ${points}`).join(', ');
const holderOf = (app, token: string) => app.tonight.evening.season.holderOf(token);

/** A quiz of three rounds, in the first. */
async function inRoundOne(teams: string[] = []) {
  const app = await quiz({ teams });
  const options = { leaders: false, questions: 3 };
  app.plan(range(3).map(() => ({ kind: 'game', game: 'crowd-quiz', mode: 'crowd', options })));
  app.run('order.next');
  return app;
}

describe('once the next game has begun, Undo that still takes back', () => {
  test('Points to zero', async () => {
    const app = await inRoundOne();
    await ask(app, [[await app.join('Ann'), 'Yes']]);
    app.run('crowd.reset', YES);
    app.run('order.next');
    app.run('put-back');
    expect(await table(app)).toBe('Ann 100');
  });

  test('a striking out', async () => {
    const app = orderOn();
    app.heat(HEAT);
    app.run('show.strike', { name: app.tonight.showName });
    app.start('whammy');
    app.run('put-back');
    expect(await table(app)).toBe('Ann 3, Bob 2, Cy 1');
  });

  test('the approval of a name', async () => {
    const app = await quiz({ approval: true });
    await app.join('Ann');
    app.run('person.approve', {});
    app.start('question-time', ['Ann']);
    app.run('put-back');
    expect(app.names()).toEqual([expect.stringMatching(/^\w+ \d+$/)]);
  });

  test('a wrong yes to "the same?"', async () => {
    const app = await inRoundOne();
    const [first, second] = [await app.join('Sam'), await app.join('Sam')];
    await ask(app, [
      [first, 'Nah'],
      [second, 'Yes'],
    ]);
    await ask(app, [[second, 'Yes']]);
    app.run('person.same', { id: holderOf(app, second) });
    app.run('order.next');
    app.run('put-back');
    expect(await table(app)).toBe('Sam (2) 200, Sam 0');
  });
});

describe("a team's points", () => {
  test("take in an earlier round of a captain who typed the team's name", async () => {
    const app = await inRoundOne(['Owls', 'Foxes']);
    const [owls, bob] = [await app.join('Owls'), await app.join('Bob', 'Foxes')];
    for (const his of ['Yes', 'Nah'])
      await ask(app, [
        [owls, 'Yes'],
        [bob, his],
      ]);
    app.run('order.next');
    app.run('person.same', { id: holderOf(app, owls) });
    expect(await table(app, 'standings?teams')).toBe('Owls 200, Foxes 100');
  });

  test('keep what a member gave before being removed, also after going back a round', async () => {
    const app = await inRoundOne(['Owls']);
    const ann = await app.join('Ann', 'Owls');
    await ask(app, [[ann, 'Yes']]);
    app.run('order.next');
    app.run('person.remove', { id: holderOf(app, ann) });
    app.run('order.previous');
    expect(await table(app, 'standings?teams')).toBe('Owls 100');
  });

  test('by hand go to the team that a member was in at the time', async () => {
    const app = await quiz({ teams: ['Owls', 'Foxes'] });
    const id = holderOf(app, await app.join('Ann', 'Owls'));
    app.run('points.add', { id, points: 1 });
    app.run('person.change', { id, team: app.idOf('Foxes') });
    app.run('points.add', { id, points: 10 });
    expect(await table(app, 'standings?teams')).toBe('Foxes 10, Owls 1');
    expect(await table(app)).toMatch(/^Ann 11/);
  });
});

describe('in a rehearsal', () => {
  test('two who are made one still get a real question only once', async () => {
    const app = await inRoundOne();
    const [first, second] = [await app.join('Sam'), await app.join('Sam')];
    await ask(app, [
      [first, 'Yes'],
      [second, 'Yes'],
    ]);
    app.run('order.next');
    app.run('rehearsal');
    app.run('person.same', { id: holderOf(app, second) });
    app.run('rehearsal');
    expect(await table(app)).toBe('Sam 100');
  });

  test('someone who is put back on the list is in the real evening too', async () => {
    const app = orderOn();
    app.run('people.add', { names: ['Ann', 'Bob', 'Cy'] });
    app.run('person.remove', { id: app.idOf('Ann') });
    app.run('rehearsal');
    app.run('people.add', { names: ['Ann'] });
    app.run('rehearsal');
    app.heat(HEAT);
    expect(await table(app)).toBe('Ann 3, Bob 2, Cy 1');
  });

  test("made-up names borrow the seats' phones, and give them back", () => {
    const app = orderOn();
    const codes = app.codes();
    app.run('rehearsal');
    app.start('whammy', ['A', 'B', 'C']);
    expect([app.codes(), app.phones.reception.seatOf(codes[1])]).toEqual([codes, 2]);
    app.run('rehearsal');
    expect(app.codes()).toEqual(codes);
  });

  test("a removed player's phone stays out", async () => {
    const app = await crowdOn();
    app.heat(HEAT);
    const [id, [code]] = [app.idOf('Ann'), app.codes()];
    app.start('whammy', ['Bob', 'Cy', 'Di']);
    app.run('person.remove', { id });
    app.run('rehearsal');
    await app.phone(code);
    app.run('rehearsal');
    expect(await table(app)).toBe('Bob 2, Cy 1');
  });
});

describe('the season', () => {
  test('adds up the past points of two who are made one, whether or not their evening is opened', async () => {
    const app = orderOn();
    app.run('people.add', { names: ['Ann', 'Anne', 'Bob'] });
    for (const [name, points] of [
      ['Ann', 10],
      ['Anne', 8],
      ['Bob', 15],
    ])
      app.run('points.add', { id: app.idOf(name), points });
    const { id } = app.tonight.evening;
    app.run('evening.new', YES);
    app.start('question-time', ['Bob']);
    app.run('person.same', { id: app.idOf('Anne'), as: app.idOf('Ann') });
    expect(await table(app, 'league')).toBe('Ann 3, Bob 2');
    app.run('evening.open', { id });
    expect(await table(app, 'league')).toBe('Ann 3, Bob 2');
  });

  test('and the winnings count a game that the same people play again once', async () => {
    const app = orderOn();
    app.run('people.add', { names: ['Ann', 'Bob', 'Cy'] });
    app.plan([BY_HAND]).run('order.next');
    app.win(1);
    app.start('whammy');
    app.win(2);
    expect([(await app.api('league')).rows, app.onPage('winnings').winnings]).toMatchObject([
      [{ name: 'Bob', played: 1, wins: 1 }, { wins: 0 }, { wins: 0 }],
      [{ name: 'Bob' }],
    ]);
  });

  test("loses last week's game when that is reopened and struck out", async () => {
    const app = orderOn();
    app.heat(HEAT);
    const name = app.tonight.showName;
    app.run('evening.new', YES);
    app.run('show.reopen', { name });
    app.run('show.strike', { name });
    expect(await table(app, 'league')).toBe('');
    app.run('put-back');
    expect(await table(app, 'league')).toBe('Ann 3, Bob 2, Cy 1');
  });
});

describe('a new season', () => {
  test('that is undone leaves no evening for a later start to open', async () => {
    const app = orderOn(undefined, { evening: 'Lion' });
    app.heat(HEAT);
    app.run('season.new', YES);
    app.run('put-back');
    expect(await table(orderOn(app.data, { evening: 'Lion' }), 'league')).toBe('Ann 3, Bob 2, Cy 1');
  });

  test('has room when the old one was full', () => {
    const app = orderOn();
    const guest = participantSchema.parse({ name: 'Guest', isGuest: true });
    app.tonight.evening.season.put(
      Object.fromEntries(range(LIMITS.peopleInSeason).map((id) => [`g${id}`, guest])),
    );
    expect(() => app.run('people.add', { names: ['Ann'] })).toThrow('Start a new one');
    app.run('season.new', YES);
    app.run('people.add', { names: ['Ann'] });
    expect(app.people()).toMatchObject([{ name: 'Ann' }]);
  });

  test("keeps a revoked phone out of the old season's games too", () => {
    const app = orderOn();
    app.heat(HEAT);
    const [name, [code]] = [app.tonight.showName, app.codes()];
    app.run('season.new', YES);
    expect(app.phones.reception.seatOf(code)).toBe(1);
    app.run('seat.revoke', { seat: 1 });
    app.run('show.reopen', { name });
    expect(app.phones.reception.seatOf(code)).toBeUndefined();
  });
});

describe('what is done behind Holding stays out of the public tables', () => {
  test('over a restart', async () => {
    const app = orderOn();
    app.start('whammy', ['Ann', 'Bob']);
    app.run('holding');
    app.win(2);
    const again = orderOn(app.data);
    expect(await table(again)).toBe('');
    again.run('holding');
    expect(await table(again)).toBe('Bob 3, Ann 0');
  });

  test("in last week's game", async () => {
    const app = orderOn();
    app.heat(HEAT);
    const name = app.tonight.showName;
    app.run('evening.new', YES);
    app.run('show.reopen', { name });
    app.run('holding');
    app.run('score.set', { player: 1, amount: 777 });
    expect((await app.api('league')).rows[0].total).toBe(5);
    app.run('holding');
    expect((await app.api('league')).rows[0].total).toBe(777);
  });
});

test("a join that is undone gives last week's points back, though that evening was summed up meanwhile", async () => {
  const app = orderOn();
  app.run('people.add', { names: ['Ann', 'Bob', 'Cy'] });
  app.heat(HEAT);
  const { id } = app.tonight.evening;
  app.run('evening.new', YES);
  app.start('question-time', ['Cy']);
  app.run('person.same', { id: app.idOf('Ann'), as: app.idOf('Bob') });
  app.run('evening.rename', { id, title: 'Last week' });
  expect(await table(app, 'league')).toBe('Bob 3, Cy 2');
  app.run('put-back');
  expect(await table(app, 'league')).toBe('Ann 3, Bob 2, Cy 1');
});

test("a finished round stays with its team when a member is joined to another team's", async () => {
  const app = await inRoundOne(['Owls', 'Foxes']);
  const [first, second] = [await app.join('Sam', 'Foxes'), await app.join('Sam', 'Owls')];
  await ask(app, [[second, 'Yes']]);
  app.run('order.next');
  app.run('person.same', { id: holderOf(app, second), as: holderOf(app, first) });
  expect(await table(app, 'standings?teams')).toBe('Owls 100, Foxes 0');
});

test("points that were set to zero don't come back with a reopened game", async () => {
  const app = await crowdOn({ game: { game: 'whammy', mode: 'manual' } });
  await app.answer(await app.join('Red'), 'WHAMMY');
  app.keys('Enter Ctrl+W');
  const name = app.tonight.showName;
  app.start('whammy');
  expect(app.points()).toEqual({ Red: 100 });
  app.run('crowd.reset', YES);
  app.run('show.reopen', { name });
  expect(app.points()).toEqual({ Red: 0 });
});

test('undoing a stop leaves a table up that has gone on air since', () => {
  const app = orderOn().plan([{ kind: 'slide', title: 'Welcome' }]);
  app.run('order.next');
  app.run('order.reset');
  app.run('holding');
  app.run('evening.standings');
  app.run('put-back');
  expect(app.onAir()).toMatchObject({ kind: 'table', behind: { kind: 'game' } });
});

test('a game that is played again counts once, though a player came back under another name', async () => {
  const app = orderOn().plan([BY_HAND]);
  app.run('order.next');
  app.heat(HEAT);
  app.heat([['Annie', 7], ...HEAT.slice(1)]);
  app.run('person.same', { id: app.idOf('Annie'), as: app.idOf('Ann') });
  expect((await app.api('league')).rows[0]).toMatchObject({ name: 'Ann', played: 1, wins: 1, total: 7 });
  expect(app.onPage('winnings').winnings).toMatchObject([{ name: 'Ann', total: 7 }]);
});
