import { describe, expect, test, vi } from 'vitest';
import { nameKey } from '@shared/kit/names';
import { ask, quiz, QUIZ_GAME } from '../support/crowd';
import { BY_HAND } from '../support/order';

const seatBest = (app, count: number, item = BY_HAND) =>
  app.plan([{ ...item, players: { from: 'crowd', count } }]).run('order.next');

describe('a guest who types a known name', () => {
  test('plays at once as a newcomer, and gets neither the code nor the standing of the person on the list', async () => {
    const app = await quiz();
    app.run('people.add', { names: ['Ann'] });
    const ann = app.idOf('Ann');
    app.run('points.add', { id: ann, points: 7 });
    app.run('person.code', { id: ann });
    const guest = await app.join('A\u200bnn\u200d');
    await ask(app, [[guest, 'Yes']]);
    seatBest(app, 1);
    const phone = await app.phone(guest);
    const codeOfAnn = () => app.people().find(({ id }) => id === ann).code;
    expect([phone.seat?.seat, app.codes()[0], app.phones.reception.seatOf(codeOfAnn())]).toEqual([
      1,
      guest,
      undefined,
    ]);
    expect(app.standings().map(nameKey)).toEqual(['ann 7/0', 'ann (2) 3/1']);

    app.run('seat.revoke', { seat: 1 });
    await vi.waitFor(() => expect(phone.view?.kind).toBe('door'));
    expect(JSON.stringify(phone.view)).not.toContain(app.codes()[0]);
  });

  test('is asked about, and a yes carries their points over, each question once', async () => {
    const app = await quiz();
    const flat = await app.join('Ann');
    await ask(app, [[flat, 'Yes']]);
    const borrowed = await app.join('ann');
    await ask(app, [
      [flat, 'Yes'],
      [borrowed, 'Yes'],
    ]);
    await ask(app, [[borrowed, 'Yes']]);
    app.run('show.new', QUIZ_GAME);
    const [claim] = app.host().people.claims;
    expect(claim).toMatchObject({ name: 'ann (2)', known: 'Ann', isHere: true });

    app.run('person.same', { id: claim.id });
    expect([app.standings(), app.host().people.claims, (await app.phone(borrowed)).keypad?.name]).toEqual([
      ['Ann 300/0'],
      [],
      'Ann',
    ]);
    app.run('put-back');
    expect(app.standings()).toEqual(['Ann 200/0', 'ann (2) 200/0']);
    app.run('person.same', { id: claim.id, same: false });
    expect([app.standings().length, app.host().people.claims]).toEqual([2, []]);
  });

  test("who is a listed team becomes that team's phone", async () => {
    const app = await quiz({ teams: ['Owls'] });
    await ask(app, [[await app.join('Owls'), 'Yes']]);
    app.run('person.same', { id: app.host().people.claims[0].id });
    expect((await app.api('standings?teams')).rows).toMatchObject([{ name: 'Owls', points: 100 }]);
  });

  test('of someone who was here last week keeps the name, and a yes joins their league rows', async () => {
    const app = await quiz();
    for (const week of [1, 2]) {
      await ask(app, [[await app.join('Ann'), 'Yes']]);
      if (week === 1) app.run('evening.new', { confirm: true });
    }
    expect([app.points(), (await app.api('league')).rows.length]).toEqual([{ Ann: 100 }, 2]);
    app.run('person.same', { id: app.host().people.claims[0].id });
    expect([app.points(), (await app.api('league')).rows]).toMatchObject([
      { Ann: 100 },
      [{ name: 'Ann', points: 6 }],
    ]);
  });
});

test('a guest who has had a seat stays one person through a rename, and whoever takes the old name is another', async () => {
  const app = await quiz();
  const [ann, bob] = await app.joinAll('Ann', 'Bob');
  await ask(app, [[ann, 'Yes']]);
  seatBest(app, 2);
  app.run('person.change', { id: app.idOf('Ann'), name: 'Anne' });
  const other = await app.join('Ann');
  expect([app.names(), app.people().map(({ name }) => name)]).toEqual([
    ['Anne', 'Bob'],
    ['Anne', 'Bob', 'Ann'],
  ]);
  expect([ann, bob, other].map((token) => app.phones.reception.seatOf(token))).toEqual([1, 2, undefined]);
});

test('a guest called "Player 1" plays the seat that they earn', async () => {
  const app = await quiz();
  const guest = await app.join('Player 1');
  await ask(app, [[guest, 'Yes']]);
  seatBest(app, 1, { ...BY_HAND, mode: 'referee' });
  expect([app.names(), app.phones.reception.seatOf(guest)]).toEqual([['Player 1', 'computer'], 1]);
});

test('a name that the filter doubts plays under a made-up one, until the host lets it on air', async () => {
  const app = await quiz();
  await ask(app, [[await app.join('Dick Van Dam'), 'Yes']]);
  expect([JSON.stringify([app.summary(), await app.api('standings')]), app.host().people.held]).toEqual([
    expect.not.stringContaining('Dick'),
    1,
  ]);
  app.run('person.approve');
  expect(app.points()).toEqual({ 'Dick Van Dam': 100 });
});

test('one phone is a keypad, then a buzzer, then a keypad, on one socket', async () => {
  const app = await quiz();
  const phone = await app.phone();
  expect([phone.view?.kind, await phone.ask({ type: 'join', name: 'Ann' })]).toEqual(['door', { ok: true }]);
  seatBest(app, 1, { ...BY_HAND, mode: 'referee' });
  await vi.waitUntil(() => phone.seat?.choices.length);
  expect(await phone.ask({ type: 'choose', id: phone.seat!.choices[0]!.id })).toEqual({ ok: true });
  expect(app.tonight.show.isRunning).toBe(true);
  app.run('show.new', QUIZ_GAME);
  app.keys('Enter');
  await vi.waitUntil(() => phone.keypad?.poll);
  expect([await phone.answer(1), await phone.ask({ type: 'press', at: 0 })]).toMatchObject([
    { ok: true },
    { ok: false },
  ]);
});

test('a guest who was removed stays out of the next evening while its door is locked', async () => {
  const app = await quiz();
  const [red, blue] = await app.joinAll('Red', 'Blue');
  app.run('person.remove', { id: app.idOf('Red') });
  app.run('crowd.close');
  app.run('evening.new', { confirm: true });
  app.keys('Enter');
  expect([await app.answer(red, 'Yes'), await app.answer(blue, 'Yes')]).toMatchObject([
    { status: 401 },
    { status: 200 },
  ]);
});

test('a phone that is still connected is in the next evening, and one that has gone is not', async () => {
  const app = await quiz();
  const [red] = await app.joinAll('Red', 'Blue');
  await app.phone(red);
  app.run('evening.new', { confirm: true });
  expect(app.people().map(({ name }) => name)).toEqual(['Red']);
});
