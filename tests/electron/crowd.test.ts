import { range } from 'es-toolkit';
import { describe, expect, test, vi } from 'vitest';
import { Crowd } from '@shared/evening/crowd/crowd';
import { NO_STAGE } from '@shared/evening/crowd/stage';
import { isFoul } from '@shared/evening/people/names';
import { teamsInText } from '@shared/kit/names';
import { pollsOn } from '@shared/kit/poll';
import { ask, crowdOn, quiz } from '../support/crowd';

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
    [' rED ', 'Someone has that name'],
    ['R\u200bed\u202e', 'Someone has that name'],
    ['\u3164 \u200d', 'Type a name'],
    ['x'.repeat(41), 'at most 40'],
    ['sh1t head', 'not allowed'],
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
    expect((await app.summary()).teams).toMatchObject([{ name: 'Table 3' }]);
    expect(app.settings.value.crowd.teams).toHaveLength(4);
  });

  test('lets the host move a guest to another team, with their points and for good', async () => {
    const app = await quiz({ teams: teamsInText('Table 1-2') });
    const red = await app.join('Red', 'Table 1');
    await ask(app, [[red, 'Yes']]);
    const { id } = await app.rowOf('Red');
    await expect(app.ask('crowd.move', { id, team: 'Table 3' })).rejects.toThrow('no such team');
    await app.ask('crowd.move', { id, team: 'table 2' });

    for (const each of [app, await crowdOn({ data: app.data })])
      expect((await each.summary()).teams).toEqual([{ place: 1, name: 'Table 2', points: 100 }]);
  });

  test('keeps a name off the air until it is approved, and lets the host rename, remove and put back', async () => {
    const app = await quiz({ approval: true });
    const [red, blue] = await app.joinAll('Red', 'Blue');
    await ask(app, [[red, 'Yes']]);
    expect(JSON.stringify(await app.summary())).not.toMatch(/Red|Blue/);
    await app.ask('crowd.approve', { id: (await app.rowOf('Red')).id });
    const { id } = await app.rowOf('Blue');
    await expect(app.ask('crowd.rename', { id, name: 'RED' })).rejects.toThrow('is called RED');
    await app.ask('crowd.rename', { id, name: 'Navy' });
    expect(await app.points()).toEqual({ Red: 100, Navy: 0 });
    await app.ask('crowd.remove', { id });
    expect(await app.answer(blue, 'Yes')).toMatchObject({ status: 401 });
    await app.ask('put-back');
    expect(await app.points()).toEqual({ Red: 100, Navy: 0 });
  });

  test('ranks and seats a leader whose name is not yet approved, under a made-up one', async () => {
    const app = await quiz({ approval: true });
    const [red, blue] = [await app.join('Red', 'Own words'), await app.join('Blue')];
    await app.ask('crowd.approve', { id: (await app.rowOf('Blue')).id });
    app.run('close');
    await ask(app, [
      [red, 'Yes'],
      [blue, 'Nah'],
    ]);
    const { leaders, teams } = await app.summary();
    expect([leaders, teams]).toEqual([
      [
        { place: 1, name: expect.stringMatching(/^\w+ 1$/), points: 100 },
        { place: 2, name: 'Blue', points: 0 },
      ],
      [],
    ]);

    const crowd = new Crowd();
    crowd.rules = { ...crowd.rules, open: true, approval: true, teams: ['Table 1'] };
    const member = crowd.door.join('token', { name: 'Red', team: 'Table 1' }, () => {});
    crowd.enlist({ person: crowd.scores.ranking()[0]!.name });
    expect([member.person, crowd.scores.teams(crowd.rules.teams)]).toMatchObject([
      'person',
      [{ name: 'Table 1' }],
    ]);
  });

  test('hands out made-up names, and names its limits', async () => {
    const crowd = new Crowd();
    crowd.rules = { ...crowd.rules, open: true, madeUp: true };
    const names = range(2000).map(
      (index) => crowd.door.join(`token ${index}`, { name: 'Red', team: 'Own words' }, () => {}).name,
    );
    expect([names[0], new Set(names).size]).toEqual(['Otter 1', 2000]);
    expect(crowd.scores.teams([])).toEqual([]);
    expect(() => crowd.door.join('one more', { name: 'Red' }, () => {})).toThrow('full, with 2000');

    const app = await quiz();
    const replies = await Promise.all(
      range(600).map((index) => app.crowd.ask({ type: 'join', name: `Guest ${index}` })),
    );
    expect(replies.slice(0, 200).every(({ status }) => status === 200)).toBe(true);
    expect(replies.find(({ status }) => status === 429)?.error).toContain('200 people a second');
  });
});

describe('a question', () => {
  test('takes one answer each, tells nothing until it is revealed, and follows undo and redo', async () => {
    const app = await quiz();
    const [red, blue] = await app.joinAll('Red', 'Blue');
    expect(await app.crowd.ask({ type: 'answer', token: red, choice: 1 })).toMatchObject({ status: 409 });
    app.keys('Enter');
    expect(await app.crowd.ask({ type: 'answer', token: red, choice: 5 })).toMatchObject({ status: 400 });
    await app.answer(red, 'Yes');
    expect(await app.answer(red, 'Nah')).toMatchObject({ status: 409 });
    await app.answer(blue, 'Nah');
    expect(await app.summary()).toMatchObject({
      answered: 2,
      tally: null,
      leaders: [{ points: 0 }, { points: 0 }],
    });

    app.keys('R');
    expect(await app.points()).toEqual({ Red: 100, Blue: 0 });
    expect((await app.summary()).tally!.choices).toContainEqual({ label: 'Yes', count: 1, isRight: true });
    app.run('undo');
    expect(await app.summary()).toMatchObject({
      answered: 2,
      tally: null,
      leaders: [{ points: 0 }, { points: 0 }],
    });
    app.run('redo');
    expect(await app.points()).toEqual({ Red: 100, Blue: 0 });
    app.run('undo');
    app.keys('R');
    expect(await app.points()).toEqual({ Red: 100, Blue: 0 });
  });

  test('waits behind the holding screen', async () => {
    const app = await quiz();
    const red = await app.join('Red');
    app.keys('Enter Ctrl+O');
    expect(await app.answer(red, 'Yes')).toMatchObject({ status: 409 });
    app.keys('Ctrl+O');
    expect(await app.answer(red, 'Yes')).toMatchObject({ status: 200 });
  });

  test('pays for speed only if asked', () => {
    const crowd = new Crowd();
    crowd.rules = { ...crowd.rules, open: true, speedBonus: true };
    const [poll] = pollsOn('?', ['Yes', 'No'], { tags: 'letters', ms: 20_000 });
    const members = ['Red', 'Blue', 'Green'].map((name) => crowd.door.join(name, { name }, () => {}));
    crowd.follow({ ...NO_STAGE, poll: poll! }, 1000);
    members.forEach((member, index) => crowd.answer(member, 1, [1000, 6000, 60_000][index]!));
    crowd.follow({ ...NO_STAGE, poll: { ...poll!, right: [1] } }, 61_000);
    expect(members.map((member) => crowd.scores.pointsOf(member))).toEqual([200, 175, 100]);
  });

  test('counts no time for which it was held', () => {
    const crowd = new Crowd();
    crowd.rules = { ...crowd.rules, open: true, speedBonus: true };
    const [poll] = pollsOn('?', ['Yes', 'No'], { tags: 'letters', ms: 20_000 });
    const red = crowd.door.join('Red', { name: 'Red' }, () => {});
    for (const [at, isHeld] of [
      [0, false],
      [2000, true],
      [60_000, false],
    ] as const)
      crowd.follow({ ...NO_STAGE, poll: poll!, isHeld }, at);
    crowd.answer(red, 1, 63_000);
    crowd.follow({ ...NO_STAGE, poll: { ...poll!, right: [1] } }, 64_000);
    expect(crowd.scores.pointsOf(red)).toBe(175);
  });

  test('keeps its answers when the points so far are zeroed', async () => {
    const app = await quiz();
    const red = await app.join('Red');
    await ask(app, [[red, 'Yes']]);
    app.keys('Enter');
    await app.answer(red, 'Yes');
    await app.ask('crowd.reset', { confirm: true });
    app.keys('R');
    expect(await app.points()).toEqual({ Red: 100 });
  });

  test('ranks teams by their average', async () => {
    const app = await quiz();
    const big = await Promise.all(['Red', 'Blue', 'Green'].map((name) => app.join(name, 'Big')));
    const small = await app.join('Gold', 'Small');
    await ask(app, [
      [big[0]!, 'Yes'],
      [big[1]!, 'Yes'],
      [small, 'Yes'],
    ]);
    expect((await app.summary()).teams).toEqual([
      { place: 1, name: 'Small', points: 100 },
      { place: 2, name: 'Big', points: 67 },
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
        expect(await app.summary()).toMatchObject({ answered: 2, tally: null });
        await vi.waitFor(() => app.keys(key));
      }
      expect(await app.points()).toEqual({ Red: 100, Blue: 0 });
    },
  );
});

describe('a spin', () => {
  test('is voted on, then called, and an undo of the stop takes the points back', async () => {
    const app = await crowdOn({ game: { game: 'whammy', mode: 'referee' } });
    const [red, blue] = await app.joinAll('Red', 'Blue');
    await app.answer(red, 'Freeze');
    expect((await app.summary()).tally).toBeNull();
    app.keys('Enter');
    expect((await app.summary()).tally).toMatchObject({
      kind: 'vote',
      choices: [{ count: 0 }, { count: 1 }],
    });
    app.run('undo');
    expect((await app.summary()).tally).toBeNull();
    app.keys('Enter');
    await app.answer(red, 'WHAMMY');
    await app.answer(blue, 'NO WHAMMY');
    app.keys('Ctrl+W');
    expect(await app.points()).toEqual({ Red: 100, Blue: 0 });
    app.run('undo');
    expect(await app.points()).toEqual({ Red: 0, Blue: 0 });
  });

  test('by hand can be called before it starts, each time afresh', async () => {
    const app = await crowdOn({ game: { game: 'whammy', mode: 'manual' } });
    const red = await app.join('Red');
    for (const points of [20, 40]) {
      expect(await app.answer(red, 'NO WHAMMY')).toMatchObject({ status: 200 });
      app.keys('Enter Ctrl+P');
      expect(await app.points()).toEqual({ Red: points });
    }
    app.run('undo');
    expect([await app.points(), (await app.summary()).answered]).toEqual([{ Red: 20 }, 1]);
    app.keys('Enter Ctrl+P');
    expect(await app.points()).toEqual({ Red: 40 });
    app.run('crowd.change', { calls: false });
    expect(await app.answer(red, 'WHAMMY')).toMatchObject({ status: 409 });
  });
});
