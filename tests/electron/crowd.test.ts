import { Crowd } from '@shared/app/crowd/crowd';
import { isFoul } from '@shared/app/crowd/names';
import { NO_STAGE } from '@shared/app/crowd/stage';
import { teamsInText } from '@shared/kit/names';
import { pollsOn } from '@shared/kit/poll';
import { range } from '@shared/lists';
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import Papa from 'papaparse';
import { describe, expect, test, vi } from 'vitest';
import { GuestClient } from '../../scripts/guests';
import { crowdOn, QUIZ_GAME } from '../support/crowd';

const quiz = (rules = {}) => crowdOn({ game: QUIZ_GAME, rules });

/** Asks one question of the quiz, and reveals it. */
async function ask(app, answers: [token: string, label: string][]) {
  app.keys('Enter');
  for (const [token, label] of answers) expect(await app.answer(token, label)).toMatchObject({ status: 200 });
  app.keys('R');
}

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

  test('hands out made-up names, and names its limits', async () => {
    const crowd = new Crowd();
    crowd.rules = { ...crowd.rules, open: true, madeUp: true };
    const names = range(2000).map(
      (index) => crowd.door.join(`token ${index}`, { name: 'Red', team: 'Own words' }, () => {}).name,
    );
    expect([names[0], new Set(names).size]).toEqual(['Otter 1', 2000]);
    expect(crowd.scores.teams()).toEqual([]);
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

    app.keys('Enter');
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

describe('what is kept', () => {
  test('a restart has every answer, and an undo after it still takes points back', async () => {
    const first = await quiz();
    const [red, blue] = await first.joinAll('Red', 'Blue');
    await ask(first, [[red, 'Yes']]);
    first.keys('Enter');
    await first.answer(blue, 'Yes');
    appendFileSync(path.join(first.data, 'crowd.jsonl'), '["0000');

    const second = await crowdOn({ data: first.data });
    expect(await second.answer(blue, 'Nah')).toMatchObject({ status: 409 });
    second.keys('R');
    expect(await second.points()).toEqual({ Red: 100, Blue: 100 });
    for (const _action of range(3)) second.run('undo');
    expect(await second.points()).toEqual({ Red: 0, Blue: 0 });
    expect(second.saver.damage).toEqual([]);
    expect(second.loop.dispatcher.show.history.lines.join()).not.toMatch(/Red|Blue/);
  });

  test('a damaged line costs only itself, and a later version is left alone', async () => {
    const first = await quiz();
    for (const name of ['Red', 'Blue']) await first.join(name);
    const file = path.join(first.data, 'crowd.jsonl');
    writeFileSync(file, readFileSync(file, 'utf8').replace('Red', 'Rod'));
    const second = await crowdOn({ data: first.data });
    expect([await second.points(), second.saver.damage]).toEqual([
      { Blue: 0 },
      [expect.stringContaining('crowd.jsonl was damaged')],
    ]);

    writeFileSync(file, '{"version":2}\n');
    const third = await crowdOn({ data: first.data });
    await third.join('Green');
    expect([readFileSync(file, 'utf8'), third.saver.warnings]).toEqual([
      '{"version":2}\n',
      [expect.stringContaining('later version')],
    ]);
  });

  test("a rehearsal's points go with it, and its guests stay", async () => {
    const app = await quiz();
    app.run('rehearsal');
    const red = await app.join('Red');
    app.keys('Enter');
    await app.crowd.ask({ type: 'answer', token: red, choice: app.loop.dispatcher.show.state.card.answer });
    app.keys('R');
    expect(await app.points()).toEqual({ Red: 100 });
    app.run('rehearsal');
    app.run('show.new', { game: 'jottomania' });
    expect(await app.points()).toEqual({ Red: 0 });
    expect(readFileSync(path.join(app.data, 'crowd.jsonl'), 'utf8')).not.toContain('answer');

    await app.ask('crowd.reset', { confirm: true });
    const again = await crowdOn({ data: app.data, game: QUIZ_GAME });
    await ask(again, [[red, 'Yes']]);
    expect(await again.points()).toEqual({ Red: 100 });
  });

  test('points can be zeroed and the crowd sent home, and both be put back', async () => {
    const app = await quiz();
    await ask(app, [[await app.join('Red'), 'Yes']]);
    for (const [id, left] of [
      ['crowd.reset', { Red: 0 }],
      ['evening.new', { Red: 0 }],
      ['crowd.clear', {}],
    ] as const) {
      await vi.waitFor(() => expect(app.crowd.onAir.leaders).toMatchObject([{ points: 100 }]));
      await app.ask(id, { confirm: true });
      expect(await app.points()).toEqual(left);
      await app.ask('put-back');
      expect(await app.points()).toEqual({ Red: 100 });
    }
  });

  test("each person's answers export, and a name stays text", async () => {
    const app = await quiz();
    const [red, formula] = [await app.join('Red', 'Table 1'), await app.join('=1+1')];
    await ask(app, [
      [red, 'Yes'],
      [formula, 'Nope'],
    ]);
    await ask(app, [[red, 'Yes']]);
    await app.ask('crowd.export');
    const { data } = Papa.parse(readFileSync(path.join(app.data, 'Crowd.csv'), 'utf8').trim());
    expect(data).toEqual([
      [
        'Place',
        'Name',
        'Team',
        'Points',
        'Right answers',
        expect.stringMatching(/^Number/),
        expect.stringMatching(/^Number/),
      ],
      ['', '(The right answer)', '', '', '2', 'Yes', 'Yes'],
      ['1', 'Red', 'Table 1', '200', '2', 'Yes', 'Yes'],
      ['2', "'=1+1", '', '0', '0', 'Nope', ''],
    ]);
  });
});

test('a quiz has its own leaders, and the running order seats its best in the next game', async () => {
  const app = await quiz();
  const [red, blue, green] = await app.joinAll('Red', 'Blue', 'Green');
  await ask(app, [[red, 'Yes']]);
  await ask(app, [[red, 'Yes']]);
  app.run('order.add', { item: { kind: 'game', game: 'crowd-quiz', mode: 'crowd' } });
  app.run('order.add', {
    item: { kind: 'game', game: 'tik-tak-kno', mode: 'two-player', players: { from: 'crowd', count: 2 } },
  });
  await app.ask('order.next');
  await ask(app, [
    [green, 'Yes'],
    [blue, 'Yes'],
  ]);
  expect(await app.points()).toEqual({ Green: 100, Blue: 100, Red: 0 });
  await vi.waitFor(() => expect(app.crowd.report.top.at(-1)).toBe('Red'));
  await app.ask('order.next');
  expect(app.loop.dispatcher.show.seats.map(({ name }) => name).sort()).toEqual(['Blue', 'Green']);
  expect(await app.points()).toEqual({ Red: 200, Green: 100, Blue: 100 });

  const guest = await GuestClient.open(
    `http://127.0.0.1:${String(await app.crowd.get({ type: 'port' }))}`,
    green,
  );
  const seat = app.loop.dispatcher.show.seats.findIndex(({ name }) => name === 'Green');
  await vi.waitFor(() => expect(guest.view?.seatToken).toBe(app.settings.value.seatTokens[seat]));
  app.run('show.new', { game: 'crowd-quiz' });
  await vi.waitFor(() => expect(guest.view?.seatToken).toBeNull());
});
