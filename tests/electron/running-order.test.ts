import { minutesBehind } from '@shared/protocol/lateness';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test, vi } from 'vitest';
import { parseFlags } from '../../electron/flags';
import { MEDIA_QUIZ, PICTURE, VIDEO } from '../support/media';
import { BY_HAND, orderOn } from '../support/order';
import { folderWith } from '../support/playthrough';

const SLIDE = { kind: 'slide', title: 'Hello', notes: 'Smile.' };
const THREE = [SLIDE, { ...BY_HAND, minutes: 20 }, { kind: 'break', minutes: 10 }];

test('building an order changes nothing on air, and GO then steps through it to the holding screen', async () => {
  const app = orderOn();
  const screen = app.screen('audience');
  app.plan(THREE);
  expect(screen.received).toHaveLength(1);
  expect(app.host().step.choices[0].label).toBe('Start: Hello');

  await app.go();
  expect(screen.view.audience.presentation.onAir.item).toMatchObject({ kind: 'slide', title: 'Hello' });
  expect(screen.received.at(-1).events).toEqual([{ type: 'item.started', title: 'Hello' }]);
  expect(JSON.stringify(screen.received)).not.toContain('Smile');
  expect(app.host().order.notes).toBe('Smile.');

  await app.go();
  expect(screen.view.audience.presentation.onAir).toEqual({ kind: 'game' });
  expect(app.host().step.choices[0].label).toBe('Spin');
  app.win(1);
  await app.go();
  expect(screen.view.audience.music).toBe('theme');
  expect(screen.view.audience.presentation.onAir.item.endsAt - app.loop.now()).toBeCloseTo(600_000, -4);
  expect(app.states()).toEqual(['done', 'done', 'now']);

  await app.go();
  expect(screen.view.audience).toMatchObject({ music: null, presentation: { onAir: { kind: 'holding' } } });
});

test('a doubled GO, or a click aimed at the item before, takes one step', async () => {
  const app = orderOn().plan([SLIDE, SLIDE, SLIDE]);
  await app.go();
  const { id: step } = app.host().step;
  expect(() => app.keys('PageDown')).toThrow('just as the step changed');
  app.run('order.next');
  expect(app.loop.handle({ type: 'command', id: 'order.next', step }).ok).toBe(false);
  expect(app.states()).toEqual(['done', 'now', 'next']);
});

test('behind an item the game waits, and takes only corrections', () => {
  const app = orderOn().plan([
    { ...BY_HAND, mode: 'referee', options: { computers: [true, true, true] } },
    SLIDE,
  ]);
  app.run('order.next');
  app.keys('Enter');
  expect(app.loop.dispatcher.nextDue).toBeDefined();
  app.run('order.next');
  expect(app.loop.dispatcher.nextDue).toBeUndefined();
  expect(() => app.keys(']')).toThrow('Hello is on air, so the game waits.');
  app.run('score.set', { player: 1, amount: 7 });
  app.run('order.previous');
  expect([app.podiums()[0].score, app.loop.dispatcher.show.isHeld]).toEqual([7, false]);
});

test('undo takes back the game, then the change of item, and the earlier game has its scores', () => {
  const app = orderOn().plan([BY_HAND, { kind: 'game', game: 'tik-tak-kno', mode: 'two-player' }]);
  app.run('order.next');
  app.win(2, 4200);
  app.run('order.next');
  app.keys('Enter PageUp');
  expect(app.host().undoLabel).toBe('Go to Tik-Tak-Kno');
  app.keys('PageUp');
  expect([app.states(), app.podiums()[1].score]).toEqual([['now', 'next'], 4200]);
  expect(app.host().undoLabel).toContain('wins');
});

test('skipping and lengthening move the projected end', () => {
  const app = orderOn().plan(THREE);
  const behind = (afterMinutes = 0) =>
    minutesBehind(app.host().order.timing, app.loop.now() + afterMinutes * 60_000);
  app.run('order.next');
  expect([behind(), behind(1), behind(6)]).toEqual([0, 0, 5]);
  app.run('order.change', { id: 'i2', changes: { skipped: true } });
  expect([behind(), app.states()]).toEqual([-20, ['now', 'later', 'next']]);
  app.run('order.change', { id: 'i3', changes: { minutes: 45 } });
  expect(behind()).toBe(15);
});

test('after a kill the same item is on air, and going back finds the game as it was left', () => {
  const app = orderOn().plan(THREE);
  app.run('order.go', { id: 'i2' });
  app.run('score.set', { player: 3, amount: 900 });
  app.run('order.next');
  const onAir = app.onAir();

  const again = orderOn(app.data);
  expect([again.onAir(), again.loop.dispatcher.show.isHeld]).toEqual([onAir, true]);
  again.run('order.previous');
  expect(again.podiums()[2].score).toBe(900);
});

test('items move and go, but not the one on air, and what went can be put back', () => {
  const app = orderOn().plan(THREE);
  app.run('order.move', { id: 'i3', to: 1 });
  app.run('order.next');
  expect(() => app.run('order.remove', { id: 'i3' })).toThrow('Break is on air');
  expect(() => app.run('order.template', { name: 'party' })).toThrow('under way');
  app.run('order.remove', { id: 'i1' });
  expect(app.titles()).toEqual(['Break', 'WHAMMY!']);
  app.run('put-back');
  expect(app.titles()).toEqual(['Break', 'Hello', 'WHAMMY!']);
});

test.each([
  [{ kind: 'game', game: 'chess', mode: 'solo' }, 'no game called "chess"'],
  [{ ...BY_HAND, mode: 'solo' }, 'no mode "solo"'],
  [{ ...BY_HAND, options: { questions: 0 } }, '"questions" must be at least 1'],
  [{ kind: 'video', media: '../outside.webm' }, 'must be in your folder'],
  [{ kind: 'slide', media: 'settings.json' }, 'not a picture or a video'],
])('%j is refused', (item, why) => {
  expect(() => orderOn().plan([item])).toThrow(why);
});

test.each(['party', 'phones', 'lesson', 'stream'])('the %s that we ship runs to its end', (name) => {
  const app = orderOn();
  app.run('order.template', { name });
  for (const _row of [...app.titles(), 'the end']) app.run('order.next');
  expect(new Set(app.states())).toEqual(new Set(['done']));
  expect(app.onAir()).toEqual({ kind: 'holding', isOver: true });
});

test('GO stays with a game that is in play, or that was started by hand since', () => {
  const app = orderOn();
  app.keys(']');
  app.plan(THREE);
  expect(app.host().step.choices[0].label).toBe('Spin');
  app.run('show.new', {});
  expect(app.host().step.choices[0].label).toBe('Spin');
});

const QUIZ = { kind: 'game', game: 'question-time', mode: 'solo', files: [{ path: 'boards/quiz.csv' }] };
const inBoards = (files) =>
  Object.fromEntries(Object.entries(files).map(([name, bytes]) => [`boards/${name}`, bytes]));

test("the next game's files are read ahead, and one that is missing is named before GO and stops it", async () => {
  const app = orderOn().plan([SLIDE, QUIZ]);
  app.run('order.next');
  await vi.waitFor(() => expect(app.host().order.rows[1].problems[0]).toContain('quiz.csv'));
  await expect(app.ask('order.next')).rejects.toThrow("Question Time can't start.");
  expect(app.states()).toEqual(['now', 'next']);
});

test('a file that is edited after it was read ahead is read again', async () => {
  const quiz = (text) => `Question,Answer,Wrong 1,Wrong 2\n${text},Red,Green,Blue`;
  const app = orderOn(folderWith({ 'boards/quiz.csv': quiz('Old?') })).plan([QUIZ]);
  await app.ask('file.list');
  rmSync(path.join(app.data, 'boards/quiz.csv'));
  writeFileSync(path.join(app.data, 'boards/quiz.csv'), quiz('New?'));
  app.run('order.next');
  app.keys('Enter');
  expect([app.host().step.question.text, app.states()]).toEqual(['New?', ['now']]);
});

test("a few questions of the host's stay with one item, if the next is given ours", async () => {
  const app = orderOn(
    folderWith({ 'boards/quiz.csv': 'Question,Answer,Wrong 1,Wrong 2\nOwn?,Red,Green,Blue' }),
  );
  await app.ask('file.load', { path: 'quiz.csv' });
  app.plan([QUIZ, { ...QUIZ, files: [{ path: 'QUESTIONS.CSV' }] }]);
  await app.ask('order.next');
  app.keys('Enter');
  expect(app.host().step.question.text).toBe('Own?');
  await app.ask('order.next');
  app.keys('Enter');
  expect([app.host().step.question.text === 'Own?', app.states()]).toEqual([false, ['done', 'now']]);
});

test('an order travels in a pack with its files, and the same command line resumes it after a kill', async () => {
  const maker = orderOn(
    folderWith(inBoards({ ...MEDIA_QUIZ, 'media/ad.webm': VIDEO, 'media/logo.png': PICTURE })),
  );
  maker.plan([
    { ...SLIDE, media: 'boards/media/logo.png' },
    { kind: 'video', media: 'boards/media/ad.webm' },
    QUIZ,
  ]);
  await maker.ask('pack.save');
  const pack = path.join(
    folderWith({ 'a.bigboard': readFileSync(path.join(maker.data, 'My show.bigboard')) }),
    'a.bigboard',
  );
  rmSync(path.join(maker.data, 'boards'), { recursive: true });

  const flags = parseFlags(['--load', pack]);
  const app = orderOn(folderWith(), flags);
  await app.loaded;
  const bytesOnAir = async () =>
    Buffer.from(await (await app.fetch(app.audience().presentation.media.url)).arrayBuffer());
  app.run('order.next');
  expect(await bytesOnAir()).toEqual(PICTURE);
  app.run('order.next');
  expect(await bytesOnAir()).toEqual(VIDEO);
  expect(app.audience().presentation.media.since).not.toBeNull();
  await app.ask('order.next');
  app.keys('Enter');
  expect(app.host().step.question.text).toContain('Which colour');
  expect(existsSync(path.join(app.data, 'packs/a/order/3/clips/secret-film.webm'))).toBe(true);

  const again = orderOn(app.data, flags);
  await again.loaded;
  again.loop.act();
  expect([again.states(), again.audience().game, again.host().notice.kind]).toEqual([
    ['done', 'done', 'now'],
    'question-time',
    'note',
  ]);
});

test("a doubled GO or Enter doesn't take the first step of the game that it starts", async () => {
  const app = orderOn().plan([{ kind: 'game', game: 'question-time', mode: 'solo' }]);
  await app.go();
  for (const key of ['PageDown', 'Enter']) expect(() => app.press(key)).toThrow('just as the step changed');
  await app.go();
  expect(app.host().step.kind).toBe('asking');
});

test('after the end GO takes nothing, until an encore is added', () => {
  const app = orderOn().plan([SLIDE]);
  app.run('order.next');
  app.run('order.next');
  expect(() => app.keys('PageDown')).toThrow('The evening is over');
  app.plan([{ kind: 'break' }]);
  expect(app.host().step.choices[0].label).toBe('Next: Break');
});

test('undoing Go live brings back the game that was in play', () => {
  const app = orderOn().plan([{ kind: 'game', game: 'tik-tak-kno', mode: 'master' }]);
  app.run('score.set', { player: 1, amount: 700 });
  app.run('go-live');
  app.run('undo');
  expect([app.podiums()[0].score, app.states()]).toEqual([700, ['next']]);
});

test.each(['second-chance', 'crowd-quiz', 'question-time'])(
  'a doubled Enter takes one step in %s',
  (game) => {
    const app = orderOn();
    app.run('show.new', { game, ...(game === 'second-chance' && { mode: 'referee' }) });
    app.press('Enter');
    const { stepId } = app.tonight.show;
    expect(() => app.press('Enter')).toThrow('just as the step changed');
    expect(app.tonight.show.stepId).toBe(stepId);
  },
);

test("a doubled Next skips no item, and manual mode's Enter is as quick as ever", () => {
  const app = orderOn().plan([BY_HAND, { kind: 'slide' }, { kind: 'slide' }]);
  app.press('Shift+PageDown');
  expect(() => app.press('Shift+PageDown')).toThrow('just as the step changed');
  app.press('Enter');
  expect([app.states()[0], app.audience().spinning]).toEqual(['now', true]);
});
