import { range } from 'es-toolkit';
import { existsSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { readFile } from '@shared/formats/files';
import { ALL_FORMATS } from '@shared/games';
import { DISK } from '../../electron/storage/disk';
import { withBlock } from '../../renderer/console/editor/cells';
import { eveningOn } from '../support/evening';
import { SHIPPED } from '../support/files';
import { MEDIA_QUIZ, PICTURE } from '../support/media';
import { folderWith } from '../support/playthrough';

const bank = (subject: string, count = 12) =>
  [
    'Category,Question,Answer,Wrong 1,Wrong 2',
    ...range(count).map((index) => `${index % 2 ? 'Odd' : 'Even'},${subject} number ${index}?,Yes,No,Maybe`),
  ].join('\n');
const elsewhere = (name: string, text: string) => path.join(folderWith({ [name]: text }), name);

async function libraryOf(app) {
  if (app.host().panel !== 'files') app.run('files.choose');
  await app.ask('file.list');
  const { library } = app.host();
  app.run('close');
  return library;
}
const copiesOf = async (app, name: string) =>
  (await libraryOf(app)).files.filter((file) => file.name === name);
const bankNames = async (app) => (await libraryOf(app)).banks.map(({ name }) => name);
const open = (app, file: string) => app.transfer(`document?${new URLSearchParams({ path: file })}`);
const save = (app, { document, savedAt }, rows = document.rows) =>
  app.transfer('document', JSON.stringify({ ...document, rows, replacing: savedAt }));

function saveLater(file: string, text: string) {
  writeFileSync(file, text);
  utimesSync(file, new Date(), new Date(Date.now() + 60_000));
}

/** Answers the next question of Question Time rightly, and gives its text. */
function nextQuestion(app) {
  const { show } = app.loop.dispatcher;
  while (!show.step.choices.some(({ right }) => right)) app.keys('Enter');
  const { question, choices } = show.step;
  const { call } = choices.find(({ right }) => right);
  app.run(call.id, call.args);
  return question.text;
}

describe('the library', () => {
  test('keeps a file from anywhere, marks the one in use among namesakes, and outlasts the original', async () => {
    const app = eveningOn();
    const [first, second] = [elsewhere('quiz.csv', bank('First')), elsewhere('quiz.csv', bank('Second', 5))];
    await app.drop(first);
    await app.drop(second);
    const copies = await copiesOf(app, 'quiz.csv');
    expect(copies.map(({ count, inUse }) => `${count} ${inUse}`).toSorted()).toEqual(['12 null', '5 in use']);
    expect(copies[0].games).toEqual([
      'WHAMMY!',
      'Press Your Luck',
      'Second Chance',
      'Question Time',
      'Tik-Tak-Kno',
      'Crowd Quiz',
      'Clue Grid',
    ]);

    rmSync(first);
    await app.ask('file.load', { path: copies.find(({ count }) => count === 12).path });
    expect(app.loop.dispatcher.show.state.questionBank.count).toBe(12);
  });

  test('lists none of the tables that were exported, but does list a bank with such a name', async () => {
    const app = eveningOn(folderWith({ 'Season.csv': bank('Winter') }));
    app.heat([
      ['Red', 500],
      ['Blue', 200],
      ['Green', 100],
    ]);
    for (const table of ['log', 'evening', 'winnings', 'season', 'crowd']) await app.ask(`${table}.export`);
    expect(readdirSync(app.data).filter((name) => name.endsWith('.csv'))).toHaveLength(6);
    const own = (await libraryOf(app)).files.filter(({ shipped }) => !shipped);
    expect(own).toMatchObject([{ name: 'Season.csv', count: 12 }]);
  });

  test('loads the original once the host has gone on with it, and sets the old copy aside', async () => {
    const app = eveningOn();
    const file = elsewhere('quiz.csv', bank('First'));
    await app.drop(file);
    saveLater(file, bank('First', 20));
    await app.ask('file.load', { path: 'quiz.csv' });
    const [copy] = await copiesOf(app, 'quiz.csv');
    expect([copy.count, readdirSync(path.join(path.dirname(copy.path), 'replaced'))]).toEqual([
      20,
      ['quiz.csv'],
    ]);
  });

  test('refuses a path that it does not list', async () => {
    await expect(eveningOn().ask('file.load', { path: elsewhere('quiz.csv', bank('A')) })).rejects.toThrow(
      'neither in your folder',
    );
  });

  test("gives the evening's latest questions to every game", async () => {
    const app = eveningOn();
    await app.drop(elsewhere('first.csv', bank('First')));
    app.start('tik-tak-kno');
    expect(await bankNames(app)).toEqual(['first.csv']);
    app.start('question-time');
    await app.drop(elsewhere('second.csv', bank('Second')));
    app.start('tik-tak-kno');
    expect([await bankNames(app), (await copiesOf(app, 'second.csv'))[0].inUse]).toEqual([
      ['second.csv'],
      'in use',
    ]);
    app.start('whammy');
    expect(await bankNames(app)).toEqual(['second.csv']);
  });

  test("asks in the file's order, by category, and again once marked as not asked", async () => {
    const app = eveningOn();
    app.start('question-time');
    await app.drop(elsewhere('quiz.csv', bank('Planet')));
    app.run('questions.deal', { bank: 'quiz.csv', inOrder: true, categories: ['Odd'] });
    expect(range(3).map(() => nextQuestion(app))).toEqual(
      [1, 3, 5].map((number) => `Planet number ${number}?`),
    );
    const [view] = (await libraryOf(app)).banks;
    expect([view.offered, view.unasked, view.asked[0].text]).toEqual([6, 3, 'Planet number 5?']);

    app.run('questions.unask', { bank: 'quiz.csv', question: view.asked[1].id });
    app.start('question-time');
    expect(nextQuestion(app)).toBe('Planet number 3?');
    app.run('questions.unask', { bank: 'quiz.csv' });
    expect((await libraryOf(app)).banks[0].unasked).toBe(6);
  });

  test('remembers a mapping by hand, for the file and its copy, until the columns change', async () => {
    const file = elsewhere('odd.csv', 'Uno,Due,Tre\nVenus,Red planet,Mars');
    const first = eveningOn();
    await first.preview(file);
    await first.ask('preview.reread', {
      as: 'questions',
      mapping: { roles: ['wrong', 'question', 'answer'], firstLine: 2 },
    });
    await first.ask('preview.end', { load: true });

    const app = eveningOn(first.data);
    expect((await open(app, 'odd.csv')).document.rows).toEqual([['', '', 'Red planet', 'Mars', 'Venus']]);
    const previewOf = async (text: string) => {
      writeFileSync(file, text);
      await app.preview(file);
      return app.host().preview;
    };
    expect(
      (await previewOf('Uno,Due,Tre\nVenus,Red planet,Mars\nMars,Ringed planet,Saturn')).rows[1],
    ).toEqual(['Ringed planet', 'Saturn', 'Mars']);
    expect((await previewOf('Tre,Due,Uno\nMars,Red planet,Venus')).options.mapping).toBeUndefined();
  });

  test('a second click on Load loads once, and Esc while reading loads nothing', async () => {
    const app = eveningOn();
    await app.preview(elsewhere('quiz.csv', bank('A')));
    await Promise.all([app.ask('preview.end', { load: true }), app.ask('preview.end', { load: true })]);
    expect(app.loop.dispatcher.show.history.log).toHaveLength(1);

    const reading = app.preview(elsewhere('other.csv', bank('B')));
    app.keys('Escape');
    await reading;
    expect([app.host().panel, app.host().preview]).toEqual([null, null]);
  });
});

describe('the editor', () => {
  test('shows a faulty row in its place, and saves nothing until it is mended', async () => {
    const app = eveningOn(folderWith({ 'boards/quiz.csv': 'Question,Answer\nOne?,Yes\nTwo?,\nThree?,Yes' }));
    const opened = await open(app, 'quiz.csv');
    expect(opened.document.rows.map((cells) => cells[2])).toEqual(['One?', 'Two?', 'Three?']);
    expect(opened.faults).toEqual([{ row: 1, message: expect.stringContaining('has no answer') }]);
    expect((await save(app, opened)).result).toBe('faulty');
    expect((await save(app, opened, opened.document.rows.with(1, ['', '', 'Two?', 'No']))).result).toBe(
      'saved',
    );
  });

  test('reads pasted rows by their header', async () => {
    const { rows } = await eveningOn().transfer(
      'paste?kind=questions',
      'Question\tWrong 1\tWrong 2\tAnswer\nRed planet?\tVenus\tPluto\tMars',
    );
    expect(rows).toEqual([['', '', 'Red planet?', 'Mars', 'Venus', 'Pluto']]);
  });

  test("keeps the order of a Question Time file's choices", async () => {
    const app = eveningOn();
    const saved = await save(app, await open(app, 'round1.dat'));
    const [before, after] = [path.join(SHIPPED, 'round1.dat'), saved.path].map((file) =>
      readFile(file, DISK, ALL_FORMATS),
    );
    expect([after.ordered, after.items.map(({ choices }) => choices)]).toEqual([
      true,
      before.items.map(({ choices }) => choices),
    ]);
  });

  test('one field of the defaults applies to the next show, and puts nothing else back', async () => {
    const app = eveningOn();
    await app.ask('file.load', { path: 'WHAMMY2-3.DAT' });
    const opened = await open(app, 'WHAMMY.INI');
    await save(
      app,
      opened,
      opened.document.rows.map(([key, value]) => [key, { BigBank: '7000', Player1: 'Red' }[key] ?? value]),
    );
    app.start('whammy', ['Ann', 'Bo', 'Cy']);
    for (const { loop } of [app, eveningOn(app.data)]) {
      const { bank: vault, boards, players } = loop.dispatcher.show.state;
      expect([vault.value, boards[1].name, players[0].name]).toEqual([7000, 'WHAMMY2-3.DAT', 'Ann']);
    }
    const { rows } = (await open(app, path.join(SHIPPED, 'WHAMMY.INI'))).document;
    expect(rows.filter(([, value]) => value !== '').map(([key]) => key)).toEqual(['BigBank', 'Player1']);
  });

  test('saves beside the copy of a sheet, where a dropped picture goes too', async () => {
    const app = eveningOn();
    await app.drop(path.join(folderWith(MEDIA_QUIZ), 'quiz.csv'));
    const opened = await open(app, 'quiz.csv');
    const { name } = await app.transfer(
      `question-media?${new URLSearchParams({ name: 'ruby.png', beside: opened.savedAt })}`,
      PICTURE,
    );
    const saved = await save(
      app,
      opened,
      withBlock(opened.document.rows, 2, opened.document.columns.indexOf('Media'), [[name]]),
    );
    const { items, problems } = readFile(saved.path, DISK, ALL_FORMATS);
    expect([problems, items.map(({ exhibit }) => existsSync(exhibit.file))]).toEqual([
      [],
      [true, true, true],
    ]);
    expect(readFileSync(items[2].exhibit.file)).toEqual(PICTURE);
  });
});

test('the pre-show check names sounds and pictures that replace nothing', () => {
  const names = ['spinn.wav', 'theme.m4a', 'theme.mp3', 'stop.wma', 'holiday.mp3', 'notes.txt'];
  const app = eveningOn(
    folderWith({
      ...Object.fromEntries(names.map((name) => [`sounds/${name}`, 'x'])),
      'pictures/loggo.png': 'x',
    }),
  );
  app.run('pre-show');
  expect(app.host().unready.media.map((text) => text.replace(/, in your .* used/, ''))).toEqual([
    'holiday.mp3: nothing has that name.',
    'spinn.wav: rename it spin.wav if that was meant.',
    'stop.wma: it is not one of wav, mp3, ogg, m4a, flac, opus.',
    'theme.m4a: theme.mp3 has its place.',
    'loggo.png: rename it logo.png if that was meant.',
  ]);
});
