import { range } from 'es-toolkit';
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import Papa from 'papaparse';
import { describe, expect, test, vi } from 'vitest';
import { GuestClient } from '../../scripts/guests';
import { ask, crowdOn, quiz, QUIZ_GAME } from '../support/crowd';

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
