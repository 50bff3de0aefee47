import { range } from 'es-toolkit';
import {
  appendFileSync,
  cpSync,
  readFileSync,
  rmSync,
  statSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { parseFlags } from '../../electron/flags';
import { changedFiles } from '../../electron/library/in-use';
import { noteLength } from '../../electron/storage/lengths';
import { MEDIA_QUIZ, PICTURE } from '../support/media';
import { BY_HAND, orderOn } from '../support/order';
import { folderWith } from '../support/playthrough';
import { filesIn } from '../support/stored';

const LUCK = { game: 'press-your-luck', mode: 'manual' };

function play(app, names: string[], winner: number, amount: number) {
  app.run('show.new', { ...LUCK, setup: { names } });
  app.win(winner, amount);
  return app.tonight.showName;
}

/** Ann won last week, and Dee has won tonight. */
function twoWeeks() {
  const app = orderOn();
  const lastWeek = play(app, ['Ann', 'Bob', 'Cy'], 1, 1000);
  app.run('evening.new', { confirm: true });
  return { ...app, lastWeek, tonights: play(app, ['Dee', 'Eve', 'Fay'], 1, 2000) };
}

const tablesOf = async (app) => [
  (await app.api('league')).champion,
  app.standings(),
  app.onPage('winnings').winnings.map(({ name }) => name),
];

describe("an earlier week's game", () => {
  test('makes no champion and joins no table of tonight, when its end is undone and redone or a total is corrected', async () => {
    const app = twoWeeks();
    const before = await tablesOf(app);
    app.run('show.reopen', { name: app.lastWeek });
    for (const call of [['undo'], ['redo'], ['score.set', { player: 1, amount: 1500 }]]) {
      app.run(...call);
      expect(await tablesOf(app)).toEqual(before);
    }
    expect(app.host().warnings).toEqual([expect.stringContaining('from an earlier evening')]);
  });

  test.each(['is left', 'is on the screens at a kill', 'is on the screens when another evening is opened'])(
    'keeps a correction in its own evening, when it %s',
    async (when) => {
      const first = twoWeeks();
      first.run('show.reopen', { name: first.lastWeek });
      first.run('score.set', { player: 1, amount: 1500 });
      if (when === 'is left') first.run('show.reopen', { name: first.tonights });
      if (when.includes('opened')) first.run('evening.open', { id: first.archive.ids()[0] });
      const { rows } = await orderOn(first.data).api('league');
      expect(rows.slice(0, 2)).toMatchObject([
        { name: 'Dee', total: 2000 },
        { name: 'Ann', total: 1500 },
      ]);
    },
  );
});

describe('a finished game', () => {
  test.each(['Anne', 'Zed'])(
    'gives the screens and every table one winner, after Ann is renamed %s with F6 and a total is corrected',
    async (name) => {
      const app = orderOn();
      play(app, ['Ann', 'Bob', 'Cy'], 1, 1000);
      app.run('players.name', { name1: name });
      app.run('score.set', { player: 1, amount: 900 });
      expect(await tablesOf(app)).toEqual([name, [`${name} 3/1`, 'Bob 0/0', 'Cy 0/0'], [name]]);
      app.run('winner.declare', { player: 2 });
      expect((await app.api('league')).champion).toBe(
        app
          .podiums()
          .filter(({ wins }) => wins)
          .map((each) => each.name)
          .join(' & '),
      );
    },
  );

  test('follows a mended spelling at once', async () => {
    const app = orderOn();
    play(app, ['Anm', 'Bob', 'Cy'], 1, 1000);
    app.run('players.name', { name1: 'Ann' });
    expect((await tablesOf(app))[0]).toBe('Ann');
  });

  test('is in the season whichever line a kill comes after', async () => {
    const app = orderOn();
    play(app, ['Ann', 'Bob', 'Cy'], 1, 1000);
    const lines = readFileSync(app.journal(), 'utf8').split(/(?<=\n)/).length;
    app.start('jottomania');
    const all = readFileSync(app.journal(), 'utf8').split(/(?<=\n)/);
    for (const kept of range(lines, all.length + 1)) {
      const data = folderWith();
      cpSync(app.data, data, { recursive: true });
      const journal = app.journal().replace(app.data, data);
      writeFileSync(journal, all.slice(0, kept).join(''));
      noteLength(journal, kept - 1);
      const again = orderOn(data);
      expect([(await again.api('league')).champion, again.saver.damage]).toEqual(['Ann', []]);
    }
  });
});

test.each([
  ['the evening', (app) => app.journal()],
  ['the season', (app) => path.join(app.data, 'seasons', `${app.tonight.evening.season.id}.jsonl`)],
])("with five bytes cut off the file of %s, a newcomer gets nobody's title", async (_whose, fileOf) => {
  const first = twoWeeks();
  truncateSync(fileOf(first), statSync(fileOf(first)).size - 5);
  const app = orderOn(first.data);
  app.run('people.add', { names: range(8).map((index) => `New ${index}`) });
  expect([(await app.api('league')).champion, app.standings()[0], app.saver.damage.length]).toEqual([
    'Dee',
    'Dee 3/1',
    1,
  ]);
});

test('an evening whose own file is emptied has its results worked out again from its shows', () => {
  const first = twoWeeks();
  first.start('jottomania');
  writeFileSync(first.journal(), '');
  expect(orderOn(first.data).standings()).toEqual(['Dee 3/1', 'Eve 0/0', 'Fay 0/0']);
});

test('an evening from a later version is left as it is', () => {
  const first = twoWeeks();
  writeFileSync(first.journal(), '{"version":2}\n');
  const app = orderOn(first.data);
  expect([readFileSync(first.journal(), 'utf8'), app.host().warnings]).toEqual([
    '{"version":2}\n',
    [expect.stringContaining('later version')],
  ]);
});

test('each evening has its own plan, people and results, and opens as it was left', async () => {
  const app = orderOn(undefined, parseFlags(['--evening', 'Gala', '--language', 'fr']));
  app.plan([{ kind: 'slide', title: 'Welcome' }, BY_HAND]).run('people.add', { names: ['Ann', 'Bob'] });
  app.run('order.next');
  const seen = (each) => [
    each.planned().language,
    each.titles(),
    each.onAir().kind,
    each.people().map(({ name }) => name),
  ];
  const gala = seen(app);

  app.run('evening.create', { title: 'Pub' });
  expect(seen(app)).toEqual(['en', [], 'game', []]);
  play(app, ['Cy', 'Dee'], 1, 500);
  const [pub, first] = await app.api('evenings');
  expect([pub, first]).toMatchObject([
    { title: 'Pub', isOpen: true },
    { title: 'Gala', isOpen: false },
  ]);
  expect(pub.season).not.toBe(first.season);

  const again = orderOn(app.data, parseFlags(['--evening', 'gala']));
  expect([seen(again), (await again.api('league')).rows]).toEqual([gala, []]);
  again.run('evening.create', { title: 'Another gala', from: first.id });
  expect(seen(again)).toEqual(gala.with(2, 'game'));
  again.run('evening.open', { id: pub.id });
  expect(again.standings()).toEqual(['Cy 3/1', 'Dee 0/0']);
  expect(() => again.run('evening.open', { id: '../..' })).toThrow('no such evening');
});

test("opening an evening reads no other evening's journal or shows", async () => {
  const first = twoWeeks();
  const lastWeek = path.join(first.data, 'evenings', first.archive.ids()[0]);
  rmSync(path.join(lastWeek, 'shows'), { recursive: true });
  writeFileSync(
    path.join(lastWeek, 'evening.jsonl'),
    'x'.repeat(statSync(path.join(lastWeek, 'evening.jsonl')).size),
  );
  const app = orderOn(first.data);
  expect([(await app.api('league')).rows.length, app.saver.damage]).toEqual([6, []]);
});

test('the league counts evenings by their places or their points, and the best few if told', async () => {
  const app = orderOn();
  for (const winner of [1, 1, 2]) {
    app.run('evening.new', { confirm: true });
    app.heat([
      ['Ann', winner === 1 ? 9 : 5],
      ['Bob', winner === 1 ? 5 : 9],
    ]);
  }
  app.run('points.add', { id: app.idOf('Bob'), points: 10 });
  const league = async () => (await app.api('league')).rows.map(({ name, points }) => `${name} ${points}`);
  expect(await league()).toEqual(['Ann 8', 'Bob 7']);
  app.run('season.change', { leagueBy: 'points', bestEvenings: 2 });
  expect(await league()).toEqual(['Bob 15', 'Ann 6']);
});

test('a folder that is copied to another place works there, with its files', async () => {
  const first = orderOn(
    folderWith({
      'boards/quiz.csv': MEDIA_QUIZ['quiz.csv'].split('\n').slice(0, 2).join('\n'),
      'boards/secret-red.png': PICTURE,
    }),
  );
  first.start('question-time');
  await first.ask('file.load', { path: 'quiz.csv' });
  const data = folderWith();
  cpSync(first.data, data, { recursive: true });
  rmSync(first.data, { recursive: true });
  utimesSync(path.join(data, 'boards/quiz.csv'), 9e8, 9e8);

  const app = orderOn(data);
  app.keys('Enter');
  expect(Buffer.from(await (await app.fetch(app.audience().presentation.exhibit.url)).arrayBuffer())).toEqual(
    PICTURE,
  );
  expect([Object.values(filesIn(data)).join().includes(first.data), changedFiles(app.context)]).toEqual([
    false,
    [],
  ]);
  appendFileSync(path.join(data, 'boards/quiz.csv'), '\nAnother?,Red,Green,Blue');
  expect(changedFiles(app.context)).toEqual(['quiz.csv']);
});

describe('Undo that', () => {
  test('outlasts a restart, with its redo', () => {
    const first = orderOn().plan([{ kind: 'slide', title: 'Mine' }]);
    first.run('order.template', { name: 'party' });
    const second = orderOn(first.data);
    second.run('put-back');
    expect(second.titles()).toEqual(['Mine']);
    const third = orderOn(first.data);
    third.run('put-back.redo');
    expect(third.titles()).toHaveLength(8);
  });

  test('does not replace a running order that has since gone on air', () => {
    const app = orderOn().plan([{ kind: 'slide', title: 'Mine' }]);
    app.run('order.template', { name: 'party' });
    app.run('order.next');
    expect(() => app.run('put-back')).toThrow('has been on air since');
    expect(app.states()[0]).toBe('now');
  });

  test.each([
    ['before', ['season.new', 'rehearsal']],
    ['inside', ['rehearsal', 'season.new']],
  ])('loses no season when New season comes %s a rehearsal', async (_when, [first, second]) => {
    const app = twoWeeks();
    const before = await app.api('league');
    for (const id of [first, second]) app.run(id, id === 'season.new' ? { confirm: true } : {});
    expect(() => app.run('put-back')).toThrow(/rehearsal/);
    app.run('rehearsal');
    if (first === 'season.new') app.run('put-back');
    expect(await orderOn(app.data).api('league')).toEqual(before);
  });
});

test('behind Holding the audience is sent nothing new of the game, and the host is', () => {
  const app = orderOn();
  app.start('question-time', ['Ann']);
  const [board, operator] = [app.screen('audience'), app.screen('host')];
  app.keys('Ctrl+O Enter');
  app.run('score.set', { player: 1, amount: 700 });
  const { text } = app.host().step.question;
  expect(JSON.stringify(board.received)).not.toContain(text.slice(0, 20));
  expect([board.view.audience.players[0].score, operator.view.audience.players[0].score]).toEqual([0, 700]);
  app.keys('Ctrl+O');
  expect(board.view.audience).toEqual(app.screen('host').view.audience);
});
