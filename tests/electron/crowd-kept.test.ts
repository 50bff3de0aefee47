import { range } from 'es-toolkit';
import {
  appendFileSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import Papa from 'papaparse';
import { describe, expect, test, vi } from 'vitest';
import { bestIn } from '@shared/evening/crowd/leaders';
import { ask, crowdOn, quiz, QUIZ_GAME } from '../support/crowd';
import { filesIn } from '../support/stored';

const showFileOf = (app) => path.join(path.dirname(app.journal()), 'shows', app.tonight.showName);
const seasonFileOf = (app) => path.join(app.data, 'seasons', `${app.tonight.evening.season.id}.jsonl`);

describe('what is kept', () => {
  test('a restart has every answer, and an undo after it still takes points back', async () => {
    const first = await quiz();
    const [red, blue] = await first.joinAll('Red', 'Blue');
    await ask(first, [[red, 'Yes']]);
    first.keys('Enter');
    await first.answer(blue, 'Yes');
    appendFileSync(showFileOf(first), '["0000');

    const second = await crowdOn({ data: first.data });
    expect(await second.answer(blue, 'Nah')).toMatchObject({ status: 409 });
    second.keys('R');
    expect(second.points()).toEqual({ Red: 100, Blue: 100 });
    for (const _action of range(3)) second.run('undo');
    expect(second.points()).toEqual({ Red: 0, Blue: 0 });
    expect(second.saver.damage).toEqual([]);
    expect(second.loop.dispatcher.show.history.lines.join()).not.toMatch(/Red|Blue/);
  });

  test('a damaged line costs only itself', async () => {
    const first = await quiz();
    for (const name of ['Red', 'Blue']) await first.join(name);
    writeFileSync(seasonFileOf(first), readFileSync(seasonFileOf(first), 'utf8').replace('"Red"', '"Rod"'));
    const second = await crowdOn({ data: first.data });
    expect([second.points(), second.saver.damage]).toEqual([
      { Blue: 0 },
      [expect.stringContaining('was damaged')],
    ]);
  });

  test.each([
    ['the season', seasonFileOf, 0.5],
    ['the season', seasonFileOf, 0],
    ['the evening', (app) => app.journal(), 0.5],
    ['the evening', (app) => app.journal(), 0],
    ['the show', showFileOf, 0.5],
    ['the show', showFileOf, 0],
  ])(
    'the file of %s that is cut short is copied and warned of, and play goes on',
    async (_whose, fileOf, share) => {
      const first = await quiz();
      await ask(first, [[await first.join('Red'), 'Yes']]);
      const file = fileOf(first);
      truncateSync(file, Math.floor(statSync(file).size * share));
      const second = await crowdOn({ data: first.data });
      expect(second.saver.damage).toContainEqual(expect.stringMatching(/The file is kept as .*damaged-/));
      expect(readdirSync(path.dirname(file)).filter((name) => name.includes('.damaged-'))).toHaveLength(1);
      second.run('show.new', { game: 'crowd-quiz' });
      await second.join('Blue');
      expect(second.points()).toHaveProperty('Blue');
    },
  );

  test('an answer that a full disk refuses counts, and is not reported as stored', async () => {
    const app = await quiz();
    const red = await app.join('Red');
    const phone = await app.phone(red);
    app.keys('Enter');
    const shows = path.dirname(showFileOf(app));
    rmSync(shows, { recursive: true });
    writeFileSync(shows, 'in the way');
    expect(await app.answer(red, 'Yes')).toEqual({ status: 202 });
    await vi.waitFor(() =>
      expect(phone.keypad).toMatchObject({ poll: { given: expect.any(String) }, isStored: false }),
    );
    app.keys('R');
    expect(app.points()).toEqual({ Red: 100 });
    rmSync(shows);
    app.saver.catchUp();
    app.loop.act();
    await vi.waitFor(() => expect(phone.keypad?.isStored).toBe(true));
    expect((await crowdOn({ data: app.data })).points()).toEqual({ Red: 100 });
  });

  test("a rehearsal's points go with it, and its guests stay", async () => {
    const app = await quiz();
    app.run('rehearsal');
    const red = await app.join('Red');
    app.keys('Enter');
    await app.phones.ask(red, { type: 'answer', choice: app.loop.dispatcher.show.state.asked[0].right[0] });
    app.keys('R');
    expect(app.points()).toEqual({ Red: 100 });
    app.run('rehearsal');
    app.run('show.new', { game: 'jottomania' });
    expect(app.points()).toEqual({ Red: 0 });
    expect(Object.values(filesIn(app.data)).join()).not.toContain('replies');

    await app.ask('crowd.reset', { confirm: true });
    const again = await crowdOn({ data: app.data, game: QUIZ_GAME });
    await ask(again, [[red, 'Yes']]);
    expect(again.points()).toEqual({ Red: 100 });
  });

  test('points can be zeroed and the crowd sent home, and both be put back', async () => {
    const app = await quiz();
    await ask(app, [[await app.join('Red'), 'Yes']]);
    for (const [id, left] of [
      ['crowd.reset', { Red: 0 }],
      ['evening.new', {}],
      ['crowd.clear', {}],
    ] as const) {
      await app.ask(id, { confirm: true });
      expect(app.points()).toEqual(left);
      await app.ask('put-back');
      expect(app.points()).toEqual({ Red: 100 });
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
  expect(app.points()).toEqual({ Green: 100, Blue: 100, Red: 0 });

  await app.ask('order.next');
  expect(app.loop.dispatcher.show.seats.map(({ name }) => name).sort()).toEqual(['Blue', 'Green']);
  expect(bestIn(app.tonight.evening).people).toMatchObject([
    { name: 'Red', points: 200 },
    { points: 100 },
    { points: 100 },
  ]);

  const phone = await app.phone(green);
  expect(phone.seat).toMatchObject({ name: 'Green' });
  app.run('show.new', { game: 'crowd-quiz' });
  await vi.waitFor(() => expect(phone.keypad).toMatchObject({ name: 'Green' }));
});

test.each(['evening.new', 'crowd.clear'])(
  'after %s and a restart the answers are kept, and the absent hold no name and no place',
  async (id) => {
    const first = await quiz({ teams: ['Owls'] });
    const [red, blue] = [await first.join('Red', 'Owls'), await first.join('Blue', 'Owls')];
    await ask(first, [
      [red, 'Yes'],
      [blue, 'Nah'],
    ]);
    const evening = first.tonight.evening.id;
    first.run(id, { confirm: true });

    const app = await crowdOn({ data: first.data });
    app.run('show.new', QUIZ_GAME);
    await ask(app, [[await app.join('Blue', 'Owls'), 'Yes']]);
    expect(app.summary()).toMatchObject({
      count: 1,
      leaders: [{ name: 'Blue', points: 100 }],
      teams: [{ name: 'Owls', points: 100 }],
    });
    app.run('evening.open', { id: evening });
    await app.ask('crowd.export');
    expect(readFileSync(path.join(app.data, 'Crowd.csv'), 'utf8')).toMatch(/Red,Owls,100,1,Yes/);
  },
);
