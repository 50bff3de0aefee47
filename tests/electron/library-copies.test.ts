import { readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import path from 'node:path';

import { describe, expect, test, vi } from 'vitest';
import { readFile } from '@shared/formats/files';
import { QUESTION_FORMATS } from '@shared/formats/questions';
import { DISK } from '../../electron/storage/disk';
import { Draft } from '../../renderer/console/editor/draft';
import { word } from '../support/documents';
import { eveningOn } from '../support/evening';
import { folderWith } from '../support/playthrough';

// What the host has typed or loaded is neither lost nor changed without a word.

const QUIZ = 'Question,Answer\nOne?,Yes';
const elsewhere = (name: string, text: string) => path.join(folderWith({ [name]: text }), name);
const open = (app, file: string) => app.transfer(`document?${new URLSearchParams({ path: file })}`);
const save = (app, { document, savedAt }, rows = document.rows) =>
  app.transfer('document', JSON.stringify({ ...document, rows, replacing: savedAt }));
const questionsOf = ({ loop }) =>
  loop.dispatcher.show.questions.allIn(loop.dispatcher.show.state.questionBank);

function saveLater(file: string, text: string) {
  writeFileSync(file, text);
  utimesSync(file, new Date(), new Date(Date.now() + 60_000));
}

describe('an edited copy', () => {
  async function edited() {
    const [app, file] = [eveningOn(), elsewhere('quiz.csv', QUIZ)];
    await app.drop(file);
    const opened = await open(app, 'quiz.csv');
    const saved = await save(app, opened, [...opened.document.rows, ['', '', 'Added?', 'No']]);
    return { app, file, aside: path.join(path.dirname(saved.path), 'replaced', 'quiz.csv') };
  }
  const textsIn = ({ document }) => document.rows.map((cells) => cells[2]);

  test('outlasts an original that is dropped again, or only touched', async () => {
    const { app, file } = await edited();
    await app.drop(file);
    expect(JSON.stringify(app.host())).toContain('The copy that you edited is still in Files');
    saveLater(file, QUIZ);
    expect(textsIn(await open(app, 'quiz.csv'))).toEqual(['One?', 'Added?']);
  });

  test('gives way to a changed original, and the host is told where it went', async () => {
    const { app, file, aside } = await edited();
    saveLater(file, `${QUIZ}\nTwo?,No`);
    const opened = await open(app, 'quiz.csv');
    expect([textsIn(opened), opened.problems]).toEqual([
      ['One?', 'Two?'],
      [expect.stringContaining('That is now')],
    ]);
    expect(opened.problems[0]).toContain(path.dirname(aside));
    const moved = /That is now (.*)\.$/.exec(opened.problems[0])![1]!;
    expect(readFileSync(moved, 'utf8')).toContain('Added?');
  });
});

test('uploads keep their own pictures', async () => {
  const app = eveningOn();
  for (const week of ['week1', 'week2']) {
    await app.transfer('upload?name=1.png&more=', week);
    await app.transfer(`upload?name=${week}.csv&along=`, 'Question,Answer,Image\nWho?,Cat,1.png');
    await vi.waitFor(() => expect(app.host().preview?.name).toBe(`${week}.csv`));
    await app.ask('preview.end', { load: true });
  }
  await app.ask('file.load', { path: 'week1.csv' });
  expect(readFileSync(path.join(app.data, questionsOf(app)[0].exhibit.file), 'utf8')).toBe('week1');
});

test('a mapping of a file with no header outlasts an edit, but not a change of columns', async () => {
  const [app, file] = [eveningOn(), elsewhere('odd.csv', 'Peru?,Quito,Lima\nItaly?,Oslo,Rome')];
  await app.preview(file);
  await app.ask('preview.reread', {
    as: 'questions',
    mapping: { roles: ['question', 'wrong', 'answer'], firstLine: 1 },
  });
  await app.ask('preview.end', { load: true });
  saveLater(file, 'Perú?,Cusco,Lima\nItaly?,Oslo,Rome');
  await app.drop(file);
  expect(questionsOf(app).map(({ answer }) => answer)).toEqual(['Lima', 'Rome']);
  saveLater(file, 'Perú?,Lima,Cusco\nItaly?,Rome,Oslo');
  await expect(app.drop(file)).rejects.toThrow('Choose how to read it');
});

describe("the evening's questions", () => {
  const ORDERED = 'Question,A,B,C,Answer\nOne?,x,y,Both,C\nTwo?,x,y,Both,A';
  const sourceOf = (app) => app.loop.dispatcher.show.state.sources[0];

  test.each([
    [ORDERED, true],
    ['Question,Answer,Wrong\nOne?,x,y', false],
  ])('keep the order of their choices if their file gave one', async (text, ordered) => {
    const app = eveningOn();
    await app.drop(elsewhere('quiz.csv', text));
    app.start('question-time');
    expect(sourceOf(app)).toMatchObject({ name: 'quiz.csv', ordered });
  });

  test('come from a pack too', async () => {
    const [home, hall] = [eveningOn(), eveningOn()];
    await home.drop(elsewhere('quiz.csv', ORDERED));
    await home.ask('pack.save');
    await hall.drop(path.join(home.data, 'My show.bigboard'));
    hall.start('question-time');
    expect(sourceOf(hall)).toMatchObject({ bank: { count: 2 }, ordered: true });
  });
});

describe('the editor', () => {
  const opening = async (name: string, text: string) => {
    const app = eveningOn(folderWith({ [`boards/${name}`]: text }));
    return { app, opened: await open(app, name) };
  };
  const AMBIGUOUS =
    'Question\tAnswer 1\tAnswer 2\tAnswer 3\tCorrect answer\n1+1?\t3\t2\t1\t2\n2+1?\t1\t3\t2\t2';

  test("refuses a paste that can't be read, and a file of which it could show only a part", async () => {
    const { app, opened } = await opening('q.csv', `${AMBIGUOUS}\nToo\twide\t1\t2\t3\t4`);
    for (const answer of [opened, await app.transfer('paste?kind=questions', AMBIGUOUS)])
      expect(answer).toEqual({ error: expect.stringContaining('text or its place') });
  });

  test('reads pasted prizes by their header', async () => {
    const { rows, faults } = await eveningOn().transfer(
      'paste?kind=prizes',
      'Prize\tQuantity\tValue\tDonor\nMug\t3\t5\tThe shop',
    );
    expect([rows, faults[0].message]).toEqual([[['Mug', '5', '', '3']], expect.stringContaining('"Donor"')]);
  });

  test('shows a mistyped answer and a rejected picture as written, and wants the answer mended', async () => {
    const { opened } = await opening(
      'q.csv',
      'Question,A,B,Answer,Image\nPeru?,Quito,Lima,Limma\nOne?,x,y,A,pic',
    );
    const draft = new Draft(opened.document, null, false);
    draft.mark(opened.faults);
    expect([draft.rows[0]![3], draft.rows[1]![draft.columns.indexOf('Media')]]).toEqual(['Limma', 'pic']);
    expect([draft.problems, draft.unmended()]).toMatchObject([[{ row: 0 }, { row: 1 }], [{ row: 0 }]]);
    draft.change(draft.rows.with(0, ['', '', 'Peru?', 'Lima', 'Quito']));
    expect(draft.unmended()).toEqual([]);
  });

  test('shows a bad prize in its place, marked', async () => {
    const { app, opened } = await opening('p.dat', 'MUG,5\nBIKE,3x\nCAR,900');
    expect([opened.document.rows.map((cells) => cells.slice(0, 2).join()), opened.faults]).toMatchObject([
      ['MUG,5', 'BIKE,3x', 'CAR,900'],
      [{ row: 1 }],
    ]);
    expect((await save(app, opened)).result).toBe('faulty');
  });

  test('says which columns of prizes it would not save', async () => {
    const { opened } = await opening('p.csv', 'Prize,Value,Shelf\nMug,5,3');
    expect(opened.problems).toEqual([expect.stringMatching(/"Shelf".*replaced/)]);
  });
});

test("a document's pictures are unpacked when it loads, travel in its pack, and go with what the editor saves", async () => {
  const picture = Buffer.from('a picture');
  const quiz = word([{ text: '1. Who is this?', picture }, 'A gremlin', '2. Who hoots?', 'Owl']);
  const pictureIn = (app) => readFileSync(path.join(app.data, questionsOf(app)[0].exhibit.file));
  const home = eveningOn(folderWith(), { game: 'tik-tak-kno' });
  await home.drop(path.join(folderWith({ 'q.docx': quiz }), 'q.docx'));
  expect(pictureIn(home)).toEqual(picture);

  await home.ask('pack.save');
  const pack = readdirSync(home.data, { recursive: true }).find((name) => name.endsWith('.bigboard'));
  const away = eveningOn();
  await away.drop(path.join(home.data, pack));
  expect(pictureIn(away)).toEqual(picture);

  const saved = await save(home, await open(home, 'q.docx'));
  const { items, problems } = readFile(saved.path, DISK, QUESTION_FORMATS);
  expect([readFileSync(items[0].exhibit.file), problems]).toEqual([picture, []]);
});
