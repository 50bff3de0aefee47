import { range } from 'es-toolkit';
import path from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { join } from '@shared/evening/crowd/door';
import { isFoul } from '@shared/kit/foul';
import { teamsInText } from '@shared/kit/names';
import { newToken } from '../../electron/storage/outside';
import { ask, crowdOn, quiz } from '../support/crowd';
import { boardText } from '../support/files';
import { BY_HAND } from '../support/order';
import { folderWith } from '../support/playthrough';

describe('the door', () => {
  test('is shut until the host opens it, and a quiz opens it', async () => {
    const app = await crowdOn();
    await expect(app.join('Red')).rejects.toThrow('Nobody can join');
    app.run('show.new', { game: 'crowd-quiz' });
    await app.join('Red');
    app.run('crowd.close');
    await expect(app.join('Blue')).rejects.toThrow('Nobody can join');
  });

  test.each([
    ['\u3164 \u200d', 'Type a name'],
    ['x'.repeat(41), 'at most 40'],
  ])('refuses %j', async (name, why) => {
    const app = await quiz();
    await app.join('Red');
    await expect(app.join(name)).rejects.toThrow(why);
  });

  test('takes any number after a name', () => {
    expect(range(3000).filter((number) => isFoul(`Guest ${number}`))).toEqual([]);
  });

  test('takes only a listed team, however it is typed', async () => {
    const app = await quiz({ teams: teamsInText('Table 1-3; Staff, staff') });
    await expect(app.join('Red', 'Table 4')).rejects.toThrow('no such team');
    await app.join('Red', ' table  3');
    expect(app.summary().teams).toMatchObject([{ name: 'Table 3' }]);
    expect(app.onPage('crowd').crowd.teams).toHaveLength(4);
  });

  test('lets the host move a guest to another team, with their points and for good', async () => {
    const app = await quiz({ teams: teamsInText('Table 1-2') });
    const red = await app.join('Red', 'Table 1');
    await ask(app, [[red, 'Yes']]);
    const id = app.idOf('Red');
    expect(() => app.run('person.change', { id, team: id })).toThrow('Only a person can be put in a team');
    app.run('person.change', { id, team: app.idOf('Table 2') });
    for (const each of [app, await crowdOn({ data: app.data })])
      expect(each.summary().teams).toEqual([{ place: 1, name: 'Table 2', points: 100 }]);
  });

  test('keeps a name off the air until it is approved, and lets the host rename, remove and put back', async () => {
    const app = await quiz({ approval: true });
    const [red, blue] = await app.joinAll('Red', 'Blue');
    await ask(app, [[red, 'Yes']]);
    expect(JSON.stringify(app.summary())).not.toMatch(/Red|Blue/);
    app.run('person.approve', { id: app.idOf('Red') });
    const id = app.idOf('Blue');
    expect(() => app.run('person.change', { id, name: 'RED' })).toThrow('is called RED');
    app.run('person.change', { id, name: 'Navy' });
    expect(app.points()).toEqual({ Red: 100, Navy: 0 });
    app.run('person.remove', { id });
    expect(await app.answer(blue, 'Yes')).toMatchObject({ status: 401 });
    await app.ask('put-back');
    expect(app.points()).toEqual({ Red: 100, Navy: 0 });
  });

  test('ranks and seats a leader whose name is not yet approved, under a made-up one', async () => {
    const app = await quiz({ approval: true });
    const [red, blue] = [await app.join('Red', 'Own words'), await app.join('Blue')];
    app.run('person.approve', { id: app.idOf('Blue') });
    await ask(app, [
      [red, 'Yes'],
      [blue, 'Nah'],
    ]);
    const { leaders, teams } = app.summary();
    expect([leaders, teams]).toEqual([
      [
        { place: 1, name: expect.stringMatching(/^\w+ 1$/), points: 100 },
        { place: 2, name: 'Blue', points: 0 },
      ],
      [{ place: 1, name: expect.stringMatching(/^\w+ 1$/), points: 100 }],
    ]);

    app.plan([{ ...BY_HAND, players: { from: 'crowd', count: 2 } }]).run('order.next');
    expect([app.names(), app.phones.reception.seatOf(red)]).toEqual([[leaders[0].name, 'Blue'], 1]);
  });

  test('hands out made-up names, and names its limits', async () => {
    const full = await quiz({ madeUp: true });
    const { evening } = full.tonight;
    const enter = (token: string) =>
      evening.people.nameOf(join(evening, token, { name: 'Red', team: 'Own words' }));
    const names = full.phones.reception.crowd.batch(() =>
      range(2000).map((index) => enter(`token ${index}`)),
    );
    expect([names[0], new Set(names).size, full.summary().teams]).toEqual(['Otter 1', 2000, []]);
    expect(() => enter('one more')).toThrow('full, with 2000');
    full.run('crowd.clear', { confirm: true });
    expect(enter('one more')).toBeDefined();

    const app = await quiz();
    const replies = await Promise.all(
      range(600).map((index) => app.phones.ask(newToken(), { type: 'join', name: `Guest ${index}` })),
    );
    expect(replies.slice(0, 200).every(({ status }) => status === 200)).toBe(true);
    expect(replies.find(({ status }) => status === 429)?.error).toContain('200 people a second');
  });
});

describe('a question', () => {
  test('takes one answer each, tells nothing until it is revealed, and follows undo and redo', async () => {
    const app = await quiz();
    const [red, blue] = await app.joinAll('Red', 'Blue');
    expect(await app.phones.ask(red, { type: 'answer', choice: 1 })).toMatchObject({ status: 409 });
    app.keys('Enter');
    expect(await app.phones.ask(red, { type: 'answer', choice: 5 })).toMatchObject({ status: 400 });
    await app.answer(red, 'Yes');
    expect(await app.answer(red, 'Nah')).toMatchObject({ status: 409 });
    await app.answer(blue, 'Nah');
    expect(app.summary()).toMatchObject({
      answered: 2,
      tally: null,
      leaders: [{ points: 0 }, { points: 0 }],
    });

    app.keys('R');
    expect(app.points()).toEqual({ Red: 100, Blue: 0 });
    expect(app.summary().tally!.choices).toContainEqual({ label: 'Yes', count: 1, isRight: true });
    app.run('undo');
    expect(app.summary()).toMatchObject({
      answered: 2,
      tally: null,
      leaders: [{ points: 0 }, { points: 0 }],
    });
    app.run('redo');
    expect(app.points()).toEqual({ Red: 100, Blue: 0 });
    app.run('undo');
    app.keys('R');
    expect(app.points()).toEqual({ Red: 100, Blue: 0 });
  });

  test('waits behind the holding screen', async () => {
    const app = await quiz();
    const red = await app.join('Red');
    app.keys('Enter Ctrl+O');
    expect(await app.answer(red, 'Yes')).toMatchObject({ status: 409 });
    app.keys('Ctrl+O');
    expect(await app.answer(red, 'Yes')).toMatchObject({ status: 200 });
  });

  /** A quiz whose time of day the test sets. */
  async function timedQuiz() {
    const app = await quiz({ speedBonus: true });
    const tokens = await app.joinAll('Red', 'Blue', 'Green');
    const start = Date.now();
    vi.useFakeTimers({ toFake: ['Date'], now: start });
    onTestFinished(() => void vi.useRealTimers());
    app.keys('Enter');
    return { app, tokens, at: (ms: number) => vi.setSystemTime(start + ms) };
  }

  test('pays for speed only if asked', async () => {
    const { app, tokens, at } = await timedQuiz();
    for (const [index, ms] of [0, 5000, 60_000].entries()) {
      at(ms);
      await app.answer(tokens[index], 'Yes');
    }
    app.keys('R');
    expect(app.points()).toEqual({ Red: 200, Blue: 175, Green: 100 });
  });

  test('counts no time for which it was held', async () => {
    const { app, tokens, at } = await timedQuiz();
    for (const ms of [2000, 60_000]) {
      at(ms);
      app.keys('Ctrl+O');
    }
    at(63_000);
    await app.answer(tokens[0], 'Yes');
    app.keys('R');
    expect(app.points().Red).toBe(175);
  });

  test('counts an answer that was made in time, though its batch comes after the reveal', async () => {
    const { app, tokens, at } = await timedQuiz();
    const answer = app.answer(tokens[0], 'Yes');
    at(1);
    app.keys('R');
    expect([await answer, app.points().Red]).toEqual([{ status: 200 }, 200]);
  });

  test('takes no more answers once it has been revealed, through an undo and a restart', async () => {
    const app = await quiz();
    const [red, blue] = await app.joinAll('Red', 'Blue');
    await ask(app, [[red, 'Yes']]);
    app.run('undo');
    const phone = await app.phone(blue);
    expect([await app.answer(blue, 'Yes'), phone.keypad?.poll?.isClosed]).toMatchObject([
      { status: 409 },
      true,
    ]);
    const again = await crowdOn({ data: app.data });
    expect(await again.answer(blue, 'Yes')).toMatchObject({ status: 409 });
    again.keys('R');
    expect(again.points()).toEqual({ Red: 100, Blue: 0 });
  });

  test('keeps its answers when the points so far are zeroed', async () => {
    const app = await quiz();
    const red = await app.join('Red');
    await ask(app, [[red, 'Yes']]);
    app.keys('Enter');
    await app.answer(red, 'Yes');
    await app.ask('crowd.reset', { confirm: true });
    app.keys('R');
    expect(app.points()).toEqual({ Red: 100 });
  });

  test('gives a team the answer that most of its members gave, and the earlier on a tie', async () => {
    const app = await quiz();
    const members = (team: string, count: number) =>
      Promise.all(range(count).map((index) => app.join(`${team} ${index}`, team)));
    const [five, one, split, slow] = [
      await members('Five', 5),
      await members('One', 1),
      await members('Split', 2),
      await members('Slow', 2),
    ];
    await ask(app, [
      [five[0], 'Nah'],
      [five[1], 'Yes'],
      [five[2], 'Yes'],
      [one[0], 'Yes'],
      [split[0], 'Yes'],
      [split[1], 'Nah'],
      [slow[0], 'Nah'],
      [slow[1], 'Yes'],
    ]);
    expect(app.summary().teams.map(({ place, name, points }) => `${place} ${name} ${points}`)).toEqual([
      '1 Five 100',
      '1 One 100',
      '1 Split 100',
      '4 Slow 0',
    ]);
  });

  test.each([
    ['question-time', undefined, 'Enter', () => ['1']],
    ['tik-tak-kno', 'two-player', 'Enter Enter', () => ['1']],
    ['press-your-luck', 'referee', 'Enter Enter Enter Enter', () => ['A', 'A', 'A', 'Enter']],
  ])(
    'of %s is open to the crowd until every contestant has answered',
    async (game, mode, opening, closing) => {
      const app = await crowdOn({ game: { game, mode } });
      const [red, blue] = await app.joinAll('Red', 'Blue');
      const isOpen = () => app.loop.dispatcher.show.step.polls?.[0]?.kind === 'question';
      for (const key of [...opening.split(' '), 'Enter'])
        if (!isOpen()) await vi.waitFor(() => app.keys(key));
      await app.answer(red, 'Yes');
      await app.answer(blue, app.wrong());
      for (const key of closing()) {
        expect(app.summary()).toMatchObject({ answered: 2, tally: null });
        await vi.waitFor(() => app.keys(key));
      }
      expect(app.points()).toEqual({ Red: 100, Blue: 0 });
    },
  );
});

describe('a spin', () => {
  test('is voted on, then called, and an undo of the stop takes the points back', async () => {
    const app = await crowdOn({ game: { game: 'whammy', mode: 'referee' } });
    const [red, blue] = await app.joinAll('Red', 'Blue');
    await app.answer(red, 'Freeze');
    expect(app.summary().tally).toBeNull();
    app.keys('Enter');
    expect(app.summary().tally).toMatchObject({
      kind: 'vote',
      choices: [{ count: 0 }, { count: 1 }],
    });
    app.run('undo');
    expect(app.summary().tally).toBeNull();
    app.keys('Enter');
    await app.answer(red, 'WHAMMY');
    await app.answer(blue, 'NO WHAMMY');
    app.keys('Ctrl+W');
    expect(app.points()).toEqual({ Red: 100, Blue: 0 });
    app.run('undo');
    expect(app.points()).toEqual({ Red: 0, Blue: 0 });
  });

  test('by hand can be called before it starts, each time afresh', async () => {
    const app = await crowdOn({ game: { game: 'whammy', mode: 'manual' } });
    const red = await app.join('Red');
    for (const points of [20, 40]) {
      expect(await app.answer(red, 'NO WHAMMY')).toMatchObject({ status: 200 });
      app.keys('Enter Ctrl+P');
      expect(app.points()).toEqual({ Red: points });
    }
    app.run('undo');
    expect([app.points(), app.summary().answered]).toEqual([{ Red: 20 }, 1]);
    app.keys('Enter Ctrl+P');
    expect(app.points()).toEqual({ Red: 40 });
    app.run('crowd.change', { calls: false });
    expect(await app.answer(red, 'WHAMMY')).toMatchObject({ status: 409 });
  });
});

describe('a call', () => {
  async function twoSpins() {
    const app = await crowdOn({ game: { game: 'whammy', mode: 'manual' } });
    const [red, blue] = await app.joinAll('Red', 'Blue');
    await app.answer(red, 'WHAMMY');
    app.keys('Enter Ctrl+W');
    await app.answer(blue, 'NO WHAMMY');
    app.keys('Enter Ctrl+P');
    return { ...app, red, blue };
  }

  test('stays with its own spin when two are undone', async () => {
    const app = await twoSpins();
    for (const _spin of range(2)) app.run('undo');
    app.keys('Enter Ctrl+P');
    expect(app.points()).toEqual({ Red: 0, Blue: 0 });
    app.keys('Enter Ctrl+P');
    expect(app.points()).toEqual({ Red: 0, Blue: 20 });
  });

  test('is scored by a stop that a kill comes straight after', async () => {
    const again = await crowdOn({ data: (await twoSpins()).data });
    expect([again.points(), again.summary().answered]).toEqual([{ Red: 100, Blue: 20 }, 0]);
  });

  test('that is made between an undo and a redo earns nothing', async () => {
    const app = await twoSpins();
    app.run('undo');
    await app.phones.ask(app.red, { type: 'join', name: 'Red' });
    await app.answer(app.red, 'NO WHAMMY');
    app.run('redo');
    expect(app.points()).toEqual({ Red: 100, Blue: 20 });
  });

  test('is scored where a move ends, after a restart in the middle of it', async () => {
    const app = await crowdOn({ game: { game: 'whammy', mode: 'referee' }, rules: { votes: false } });
    const moves = Object.fromEntries(
      range(18).map((square) => [square + 1, square % 3 === 2 ? '$100' : 'MOVE 1']),
    );
    await app.drop(path.join(folderWith({ 'board.dat': boardText(moves).repeat(2) }), 'board.dat'));
    const red = await app.join('Red');
    await app.answer(red, 'NO WHAMMY');
    do {
      if (app.points().Red > 0) app.run('undo');
      app.keys('Enter Space');
    } while (app.points().Red > 0);

    const again = await crowdOn({ data: app.data });
    await vi.waitFor(() => {
      if (again.points().Red === 0) again.keys('Enter');
      expect(again.points()).toEqual({ Red: 20 });
    }, 10_000);
  });
});
