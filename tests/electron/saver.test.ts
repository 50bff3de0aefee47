import { omitBy, range } from 'es-toolkit';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { eveningOn } from '../support/evening';
import { folderWith } from '../support/playthrough';
import { filesIn } from '../support/stored';

const QUIZ = [
  'Question,Answer,Wrong 1,Wrong 2',
  ...range(30).map((index) => `Number ${index}?,Yes,No,Never`),
].join('\n');

const ownFilesIn = (folder: string) => omitBy(filesIn(folder), (_text, name) => name.endsWith('.length'));

/** Makes every write fail, by standing a file where the folder was. Gives the way to mend it. */
function breakDisk(data: string) {
  const aside = path.join(folderWith(), 'aside');
  renameSync(data, aside);
  writeFileSync(data, 'in the way');
  return () => {
    rmSync(data);
    renameSync(aside, data);
  };
}

/** Changes something of every stored kind. */
async function playEverything(app) {
  app.run('settings.change', { title: 'Friday', lockoutMs: 250 });
  app.run('go-live');
  app.run('tournament.set', { slot: 1, text: 'Ann,100' });
  app.run('show.new', { game: 'question-time', setup: { names: ['Ann'], options: { arrowTop: 3 } } });
  await app.drop(path.join(folderWith({ 'quiz.csv': QUIZ }), 'quiz.csv'));
  const { show } = app.loop.dispatcher;
  while (show.step.kind !== 'over') {
    const answer = show.step.choices.find(({ right }) => right === (show.state.players[0].score === 0));
    if (answer) app.run(answer.call.id, answer.call.args);
    else app.keys('Enter');
  }
}

function expectEverythingIn(data: string) {
  const app = eveningOn(data);
  const { presentation } = app.screen('audience').view.audience;
  const { state, questions } = app.loop.dispatcher.show;
  expect([presentation.title, Object.values(presentation.records).flat(), app.standings()]).toEqual([
    'Friday',
    [expect.objectContaining({ name: 'Ann' })],
    ['Ann 3/1'],
  ]);
  expect(questions.unaskedIn(state.sources[0].bank)).toBe(30 - state.drawn.length);
  app.start('whammy');
  expect([app.host().game.tournament[0].text, app.host().warnings]).toEqual(['Ann,100', []]);
}

test('all that could not be written is written later, and only then does the alarm clear', async () => {
  const app = eveningOn();
  const mend = breakDisk(app.data);
  await playEverything(app);
  app.saver.catchUp();
  for (const kind of ['show', 'settings', 'evening', 'season', 'question bank'])
    expect(app.saver.alarm).toContain(kind);
  app.run('quit');
  expect(app.host().prompt.hint).toMatch(/^NOT SAVED: .*the show/);

  mend();
  const settings = path.join(app.data, 'settings.json');
  rmSync(settings);
  mkdirSync(settings);
  app.saver.catchUp();
  expect(app.saver.alarm).toMatch(/^Not saved yet: the settings, as/);
  rmSync(settings, { recursive: true });
  app.saver.catchUp();
  expect(app.saver.alarm).toBeNull();
  expectEverythingIn(app.data);
});

test('under the alarm everything can be saved elsewhere, and is kept up to date there', async () => {
  const app = eveningOn(folderWith({ 'boards/mine.dat': 'mine' }));
  await app.saver.refreshSpares();
  breakDisk(app.data);
  app.keys('[');
  expect(() => app.saver.saveElsewhere(app.data)).toThrow('inside the folder');
  const refuge = app.saver.saveElsewhere(folderWith());
  rmSync(refuge, { recursive: true });
  await playEverything(app);
  app.saver.catchUp();
  expect(app.saver.alarm).toContain(refuge);
  expect([
    ownFilesIn(refuge)[path.join('boards', 'mine.dat')],
    Object.keys(filesIn(refuge)).filter((name) => name.includes('shows')).length,
  ]).toEqual(['mine', 2]);
  expectEverythingIn(refuge);
});

test("a deleted folder comes back whole, with earlier runs' shows and the host's own files", async () => {
  const earlier = eveningOn(folderWith({ 'boards/mine.dat': 'mine', 'pictures/logo.png': 'picture' }));
  await playEverything(earlier);
  earlier.start('jottomania');
  const app = eveningOn(earlier.data);
  app.start('tik-tak-kno');
  await app.saver.refreshSpares();
  const before = ownFilesIn(app.data);
  const modified = () => statSync(path.join(app.data, 'boards/mine.dat')).mtimeMs;
  const was = modified();

  rmSync(app.data, { recursive: true });
  app.saver.catchUp();
  expect([ownFilesIn(app.data), app.saver.alarm]).toEqual([before, null]);
  expect(modified()).toBeCloseTo(was, 1);
});

test('a file that the host deletes by itself stays deleted', async () => {
  const app = eveningOn(folderWith({ 'boards/mine.dat': 'mine' }));
  await app.saver.refreshSpares();
  rmSync(path.join(app.data, 'boards/mine.dat'));
  app.saver.catchUp();
  expect(existsSync(path.join(app.data, 'boards/mine.dat'))).toBe(false);
});

test('a warning of damage stays through play, new shows and restarts, until it is dismissed', () => {
  const first = eveningOn(folderWith({ 'library.json': '{"vers' }));
  first.heat([
    ['Red', 10],
    ['Blue', 30],
    ['Green', 20],
  ]);
  const app = eveningOn(first.data);
  const { warnings } = app.host();
  expect(warnings).toEqual([
    expect.stringMatching(/library.json was damaged.*kept as library.json.damaged-/),
  ]);
  app.run('warning.dismiss', { text: warnings[0] });
  expect(eveningOn(app.data).host().warnings).toEqual([]);
});

test('a file that is too large to hold is named, and costs no other its place', async () => {
  const app = eveningOn(
    folderWith({ 'sounds/theme.wav': Buffer.alloc(49 * 1024 * 1024), 'sounds/stop.wav': 'mine' }),
  );
  await app.saver.refreshSpares();
  rmSync(app.data, { recursive: true });
  app.saver.catchUp();
  expect([readdirSync(path.join(app.data, 'sounds')), app.saver.damage]).toEqual([
    ['stop.wav'],
    [expect.stringContaining('theme.wav')],
  ]);
});

test('a file is called saved only if it could outlast its folder', async () => {
  const { saver, data } = eveningOn();
  const [early, late] = ['early.csv', 'late.csv'].map((name) => path.join(data, name));
  writeFileSync(early, QUIZ);
  await saver.confirm(early);
  writeFileSync(late, QUIZ);
  rmSync(data, { recursive: true });
  await expect(saver.confirm(late)).rejects.toThrow('was not saved');
  saver.catchUp();
  expect(readFileSync(early, 'utf8')).toBe(QUIZ);
});

test('a line that the disk refuses holds back all that come after it', () => {
  const app = eveningOn();
  const seasons = path.join(app.data, 'seasons');
  const mend = breakDisk(seasons);
  const before = readFileSync(app.journal(), 'utf8');
  app.run('people.add', { names: ['Ann'] });
  expect([readFileSync(app.journal(), 'utf8'), app.saver.unsaved]).toEqual([
    before,
    'the season and the evening',
  ]);
  mend();
  app.saver.catchUp();
  expect([app.saver.alarm, eveningOn(app.data).people()]).toMatchObject([null, [{ name: 'Ann' }]]);
});

test('on a full disk the host can still go back to a game, or an evening, that was never saved', () => {
  const app = eveningOn();
  const mend = breakDisk(app.data);
  app.heat([
    ['Red', 10],
    ['Blue', 30],
  ]);
  const [name, { id }] = [app.tonight.showName, app.tonight.evening];
  app.start('jottomania');
  app.run('evening.new', { confirm: true });
  app.run('evening.open', { id });
  app.run('show.reopen', { name });
  app.run('score.set', { player: 1, amount: 0 });
  mend();
  app.saver.catchUp();
  expect(eveningOn(app.data).standings()).toEqual(['Blue 3/1', 'Red 0/0']);
});
