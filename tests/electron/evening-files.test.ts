import { range, uniq } from 'es-toolkit';
import { cpSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { preShowChecks } from '@shared/desk/pre-show';
import { MEDIA_QUIZ, PICTURE } from '../support/media';
import { BY_HAND, orderOn } from '../support/order';
import { folderWith } from '../support/playthrough';
import { workbook } from '../support/workbook';

const YES = { confirm: true };
const bank = (subject: string, count = 12) =>
  [
    'Question,Answer,Wrong 1,Wrong 2',
    ...range(count).map((index) => `${subject} ${index}?,Yes,No,Maybe`),
  ].join('\n');
const elsewhere = (name: string, content) => path.join(folderWith({ [name]: content }), name);
const game = (id: string, mode: string, files: string[] = []) => ({
  kind: 'game',
  game: id,
  mode,
  files: files.map((file) => ({ path: file })),
});
const QUIZ = game('crowd-quiz', 'crowd');
const inUse = ({ tonight: { show } }) => uniq(show.game.files.inUse(show.state).map(({ name }) => name));
const firstQuestion = ({ tonight: { show } }) =>
  show.questions.allIn(show.game.files.questions.banks(show.state)[0])[0].text;

/** Opens a file in the editor, changes it and saves it under the name that is offered. */
async function mend(app, name: string, change: (rows: string[][]) => void) {
  const { document } = await app.transfer(`document?path=${encodeURIComponent(name)}`);
  change(document.rows);
  return app.transfer('document', JSON.stringify({ ...document, replacing: null }));
}

describe('an item owns its files', () => {
  test("the next item, and the next evening, don't get them", () => {
    const data = folderWith({ 'boards/own.csv': bank('Own') });
    const app = orderOn(data).plan([
      game('crowd-quiz', 'crowd', ['boards/own.csv']),
      QUIZ,
      game('tik-tak-kno', 'master'),
    ]);
    const used = range(3).map(() => (app.run('order.next'), inUse(app).at(-1)));
    expect(used).toEqual(['own.csv', 'QUESTIONS.CSV', 'QUESTIONS.CSV']);
  });

  test("a file that is loaded during an item is that item's, and one loaded before is the evening's", async () => {
    const app = orderOn().plan([QUIZ, QUIZ]);
    await app.drop(elsewhere('all.csv', bank('All')));
    await app.go();
    expect([app.states(), inUse(app)]).toEqual([['now', 'next'], ['all.csv']]);
    await app.drop(elsewhere('first.csv', bank('First')));
    app.run('order.next');
    expect(inUse(app)).toEqual(['all.csv']);

    app.run('evening.new', YES);
    app.run('order.next');
    expect(inUse(app)).toEqual(['first.csv']);
    app.run('evening.create', { title: 'Other' });
    expect(inUse(app)).toEqual(['QUESTIONS.CSV']);
  });

  test("undo can't take an item's files out of its game", () => {
    const app = orderOn(folderWith({ 'boards/own.csv': bank('Own') })).plan([
      game('crowd-quiz', 'crowd', ['boards/own.csv']),
    ]);
    app.run('order.next');
    expect([app.tonight.show.history.depth, app.host().undoLabel]).toEqual([0, 'Go to Crowd Quiz']);
  });

  test("our file is not mistaken for the host's of the same name", async () => {
    const app = orderOn(folderWith({ 'boards/QUESTIONS.CSV': bank('Own') }));
    app.plan([game('crowd-quiz', 'crowd', ['shipped:QUESTIONS.CSV'])]).run('order.next');
    expect(firstQuestion(app)).not.toBe('Own 0?');
  });

  test('a mended workbook is mended in every game and every evening that uses it', async () => {
    const app = orderOn();
    await app.drop(
      elsewhere(
        'quiz.xlsx',
        workbook({
          Quiz: bank('Old')
            .split('\n')
            .map((row) => row.split(',')),
        }),
      ),
    );
    app.run('evening.new', YES);
    await mend(
      app,
      'quiz.xlsx',
      (rows) => void (rows[0] = rows[0].map((cell) => cell.replace('Old', 'New'))),
    );
    const again = orderOn(app.data);
    for (const id of ['tik-tak-kno', 'crowd-quiz', 'question-time', 'whammy']) {
      again.start(id);
      expect(firstQuestion(again)).toBe('New 0?');
    }
  });

  test("editing round 1's prizes keeps round 3's", async () => {
    const app = orderOn();
    const before = app.tonight.show.state.prizeFiles;
    const saved = await mend(app, 'PRIZES1.DAT', (rows) => void (rows[0][0] = 'TEAPOT'));
    await app.ask('file.load', { path: saved.path });
    const { prizeFiles } = app.tonight.show.state;
    expect([prizeFiles[1].items[0].lines, prizeFiles[3].items]).toEqual([['TEAPOT'], before[3].items]);
  });

  test("a game that can't use the evening's questions says so, before and while it plays", async () => {
    const app = orderOn().plan([{ kind: 'game', game: 'question-time', mode: 'solo' }]);
    await app.drop(elsewhere('open.csv', 'Question,Answer\nOpen?,Shut'));
    const said = expect.stringMatching(
      /Question Time can't use open.csv, and has our questions instead.*needs choices/,
    );
    await vi.waitFor(() => expect(app.host().order.rows[0].problems).toEqual([said]));
    app.run('order.next');
    expect(orderOn(app.data).host().warnings).toContainEqual(said);
  });

  test('one prize list serves every game, and can be chosen while a game without prizes runs', async () => {
    const app = orderOn();
    app.start('jottomania');
    await app.drop(elsewhere('prizes.csv', 'Prize,Value,Quantity\nMug,5,2'));
    for (const id of ['whammy', 'press-your-luck']) {
      app.start(id);
      expect(app.tonight.show.state.prizeFiles[3].name).toBe('prizes.csv');
    }
  });

  test('a file that is removed leaves the list and this evening, and no other evening', async () => {
    const app = orderOn();
    await app.drop(elsewhere('quiz.csv', bank('Own')));
    const { id } = app.tonight.evening;
    app.run('evening.new', YES);
    await app.ask('file.remove', { path: 'quiz.csv' });
    app.start('crowd-quiz');
    expect([inUse(app), app.libraryNotes.value.removed.length]).toEqual([['QUESTIONS.CSV'], 1]);
    app.run('evening.open', { id });
    app.start('crowd-quiz');
    expect(inUse(app)).toEqual(['quiz.csv']);
    await expect(app.ask('file.remove', { path: 'PRIZES1.DAT' })).rejects.toThrow('comes with the program');
  });
});

test('the pre-show check covers every item', async () => {
  const quiz = 'Question,Answer,Wrong,Media\nSee?,Yes,No,broken.png\nHear?,Yes,No,gone.mp3\nThink?,Yes,No,';
  const app = orderOn(
    folderWith({ 'boards/quiz.csv': quiz, 'boards/broken.png': 'no picture', 'boards/slide.png': PICTURE }),
  );
  app.plan([
    BY_HAND,
    game('tik-tak-kno', 'master', ['boards/quiz.csv']),
    { kind: 'slide', media: 'boards/slide.png' },
  ]);
  app.run('pre-show');
  await vi.waitFor(() =>
    expect(app.host().unready.toTry.map(({ name }) => name)).toEqual(['broken.png', 'slide.png']),
  );
  const [{ findings }] = preShowChecks(app.host(), app.audience(), [], { left: 0, problems: [] });
  expect(findings.map(({ text }) => text)).toEqual([
    expect.stringMatching(/^Tik-Tak-Kno: .*gone.mp3.* is not beside/),
    expect.stringMatching(/^Tik-Tak-Kno: Too few questions: 3 /),
    expect.stringMatching(/^Tik-Tak-Kno: .*categories/),
  ]);
});

describe('preparing is off air', () => {
  const seen = (app) => {
    const { dress, locale, title, pictures } = app.audience().presentation;
    return [dress.theme, locale.language, title, pictures.logo?.name];
  };
  const prepare = async (app) => {
    app.run('settings.change', { theme: 'bright', language: 'fr', title: 'Gala' });
    await app.transfer('media?kind=pictures&slot=logo&name=crest.png', PICTURE);
  };
  const [BEFORE, AFTER] = [
    ['studio', 'en', 'BIG BOARD', undefined],
    ['bright', 'fr', 'Gala', 'crest.png'],
  ];

  test('with nobody watching, it shows at once, and in this evening alone', async () => {
    const app = orderOn();
    await prepare(app);
    expect([seen(app), app.host().offAir.waiting]).toEqual([AFTER, []]);
    app.run('evening.create', { title: 'BIG BOARD' });
    expect(seen(app)).toEqual(BEFORE);
  });

  test('during a game it waits, over a restart too, until it is put on air', async () => {
    const first = orderOn();
    first.run('score.set', { player: 1, amount: 5 });
    await prepare(first);
    const app = orderOn(first.data);
    expect([seen(first), seen(app), app.host().offAir.waiting.length]).toEqual([BEFORE, BEFORE, 4]);
    expect((await app.fetch('/media/pictures/logo')).status).toBe(404);
    expect((await app.fetch(app.host().media.pictures.logo.url)).status).toBe(200);
    app.run('plan.air');
    expect(seen(app)).toEqual(AFTER);
  });

  test('a change that is undone leaves nothing waiting', () => {
    const app = orderOn();
    app.run('holding');
    app.run('settings.change', { theme: 'bright' });
    app.run('put-back');
    expect(app.tonight.evening.play.value.aired).toBeNull();
  });

  test('a file that is kept for later leaves the running game alone', async () => {
    const app = orderOn();
    await app.preview(elsewhere('prizes.csv', 'Mug,5'));
    await app.ask('preview.end', { load: true, now: false });
    expect(inUse(app)).not.toContain('prizes.csv');
    app.start('whammy');
    expect(inUse(app)).toContain('prizes.csv');
  });
});

describe('a pack is the whole evening', () => {
  async function gala() {
    const app = orderOn(
      folderWith({ 'boards/own.csv': bank('Own'), 'WHAMMY.INI': 'BigBank=777', 'sounds/spin.wav': 'spin' }),
      { evening: 'Gala' },
    );
    app.run('people.add', { names: ['Ann', 'Bob'] });
    app.run('settings.change', { currency: 'GBP' });
    await app.drop(path.join(folderWith(MEDIA_QUIZ), 'quiz.csv'));
    await app.drop(elsewhere('prizes.csv', 'Mug,5'));
    return app.plan([
      BY_HAND,
      game('tik-tak-kno', 'two-player', ['boards/own.csv']),
      { ...QUIZ, options: { questions: 3 } },
    ]);
  }
  const packOf = async (app, wanted = {}) => {
    await app.ask('pack.save', wanted);
    const file = elsewhere('Gala.bigboard', readFileSync(path.join(app.data, 'Gala.bigboard')));
    return file;
  };
  const playThrough = (app) =>
    range(3).map(() => {
      app.run('order.next');
      return [
        app.names(),
        inUse(app),
        firstQuestion(app),
        app.tonight.show.state.settings,
        Object.keys(app.audience().presentation.sounds),
      ];
    });

  test("it plays the same in another folder, item by item, whatever that folder's own defaults are", async () => {
    const home = await gala();
    const hall = orderOn(folderWith({ 'WHAMMY.INI': 'Car=1', 'sounds/stop.wav': 'stop' }));
    await hall.drop(await packOf(home));
    expect(playThrough(hall)).toEqual(playThrough(home));
    expect(hall.planned()).toMatchObject({ title: 'Gala', currency: 'GBP' });
  });

  test('it touches no other evening, even from a rehearsal', async () => {
    const hall = orderOn(undefined, { evening: 'Lion' }).plan([QUIZ]);
    const [{ id }, plan] = [hall.tonight.evening, hall.tonight.evening.plan.asPatch()];
    hall.run('rehearsal');
    await hall.drop(await packOf(await gala()));
    expect((await hall.api('evenings')).map(({ title, isOpen }) => [title, isOpen])).toEqual([
      ['Gala', true],
      ['Lion', false],
    ]);
    hall.run('evening.open', { id });
    expect(hall.tonight.evening.plan.asPatch()).toEqual(plan);
  });

  test('with its play, a night goes on where it was: scores, undo, codes and the picture that is up', async () => {
    const home = await gala();
    home.run('order.next');
    home.win(2);
    home.run('order.next');
    home.run('order.next');
    home.run('questions.deal', { bank: 'quiz.csv', inOrder: true, categories: [] });
    home.keys('Enter');
    const file = await packOf(home, { play: true });
    const where = (app) => [
      app.standings(),
      app.states(),
      app.host().undoLabel,
      app.host().step.question.text,
      [...app.tonight.evening.season.book.value.phones],
    ];
    const before = where(home);

    const first = orderOn();
    await first.drop(file);
    const hall = orderOn(first.data);
    expect(where(hall)).toEqual(before);
    const picture = await hall.fetch(hall.audience().presentation.media.url);
    expect([Buffer.from(await picture.arrayBuffer()), hall.saver.damage]).toEqual([PICTURE, []]);
  });
});

describe("one evening's files stay its own", () => {
  test('when another evening loads a new download of the same name', async () => {
    const [app, file] = [orderOn().plan([QUIZ]), elsewhere('quiz.csv', bank('Gala'))];
    const gala = app.tonight.evening.id;
    await app.drop(file);
    app.run('evening.create', { title: 'Pub' });
    writeFileSync(file, bank('Pub'));
    utimesSync(file, new Date(), new Date(Date.now() + 5000));
    await app.plan([QUIZ]).drop(file);
    app.run('order.next');
    expect(firstQuestion(app)).toBe('Pub 0?');
    app.run('evening.open', { id: gala });
    app.run('order.next');
    expect(firstQuestion(app)).toBe('Gala 0?');
  });

  test('and so do the switches of its games', () => {
    const app = orderOn();
    app.run('spin.fair-play');
    app.run('evening.new', YES);
    expect(app.tonight.show.state.settings.fairPlay).toBe(true);
    app.run('evening.create', { title: 'Gala' });
    expect(app.tonight.show.state.settings.fairPlay).toBe(false);
  });

  test('and a copy of it is made off air, and another is opened behind Holding', () => {
    const app = orderOn();
    const { id } = app.tonight.evening;
    app.run('evening.create', { title: 'Copy', from: id, open: false });
    expect([app.tonight.evening.id, app.archive.ids().length]).toEqual([id, 2]);
    app.run('holding');
    app.run('evening.open', { id: app.archive.ids()[1] });
    expect([app.planned().title, app.onAir().kind]).toEqual(['Copy', 'holding']);
  });
});

test('a file that is loaded in a break is for the games to come', async () => {
  const app = orderOn().plan([QUIZ, { kind: 'break' }, QUIZ]);
  range(2).forEach(() => app.run('order.next'));
  await app.drop(elsewhere('second.csv', bank('Second')));
  app.run('order.next');
  expect(firstQuestion(app)).toBe('Second 0?');
});

test('undo takes a wrong file out of the plan too, and redo puts it back', async () => {
  const app = orderOn();
  app.run('show.new', { game: 'crowd-quiz' });
  await app.drop(elsewhere('wrong.csv', bank('Wrong')));
  for (const [command, count] of [
    ['undo', 0],
    ['redo', 1],
    ['undo', 0],
  ] as const) {
    app.run(command);
    await vi.waitFor(() => expect(app.planned().files).toHaveLength(count));
  }
  app.run('show.new');
  expect(inUse(app)).toEqual(['QUESTIONS.CSV']);
});

test("a mended workbook stays mended in a copy of the folder that has lost its files' times", async () => {
  const rows = bank('Old')
    .split('\n')
    .map((line) => line.split(','));
  const home = orderOn(folderWith({ 'boards/quiz.xlsx': workbook({ Quiz: rows }) })).plan([
    game('crowd-quiz', 'crowd', ['boards/quiz.xlsx']),
  ]);
  await mend(home, 'quiz.xlsx', ([first]) => void (first[first.indexOf('Old 0?')] = 'New 0?'));
  const copy = folderWith();
  cpSync(home.data, copy, { recursive: true });
  utimesSync(path.join(copy, 'boards/quiz.xlsx'), new Date(), new Date(Date.now() + 5000));
  const app = orderOn(copy);
  app.run('order.next');
  expect(firstQuestion(app)).toBe('New 0?');
});
