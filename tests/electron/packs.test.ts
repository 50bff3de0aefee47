import { range } from 'es-toolkit';
import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { createWriteStream, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { parseFlags } from '../../electron/flags';
import { unpack, writePack } from '../../electron/library/jobs/pack-file';
import { readAnyFile } from '../../electron/library/jobs/readings';
import { appOn } from '../support/app';
import { eveningOn } from '../support/evening';
import { ROOT } from '../support/files';
import { MEDIA_QUIZ, PICTURE, VIDEO } from '../support/media';
import { folderWith } from '../support/playthrough';

const manifest = (changes = {}) =>
  strToU8(
    JSON.stringify({
      version: 1,
      game: 'whammy',
      load: [],
      options: {},
      look: { title: '', holdingText: '' },
      ...changes,
    }),
  );
const fileOf = (bytes: Uint8Array) => path.join(folderWith({ 'a.bigboard': bytes }), 'a.bigboard');
const refusalIn = async (bytes: Uint8Array) => (await readAnyFile(fileOf(bytes), {})).problems[0]?.message;
const refusalOf = (entries) => refusalIn(zipSync({ 'pack.json': manifest(), ...entries }, { level: 1 }));

test.each([
  '../out.dat',
  '/etc/out.dat',
  'sounds/../../out.wav',
  'C:\\out.dat',
  '..\\out.dat',
  'sounds/deep/x.wav',
  'run.exe',
  'sounds/x.sh',
  'media/x.html',
  'CON.dat',
  '.hidden.dat',
])('a pack that holds %s is refused whole', async (name) =>
  expect(await refusalOf({ [name]: new Uint8Array(1) })).toMatch(/can't hold a file called/),
);

test('a pack is refused past its limits, from a later version, damaged, or with a file missing', async () => {
  expect(await refusalOf({ 'sounds/spin.wav': new Uint8Array(51 * 1024 * 1024) })).toMatch(/limit of 50 MB/);
  expect(
    await refusalOf(Object.fromEntries(range(5001).map((index) => [`${index}.dat`, new Uint8Array(0)]))),
  ).toMatch(/more than 5,000 files/);
  expect(await refusalOf({ 'pack.json': manifest({ version: 4 }) })).toMatch(/later version/);
  expect(await refusalOf({ 'pack.json': manifest({ load: ['../settings.json'] }) })).toMatch(/lacks/);
  expect(await refusalIn(zipSync({ 'a.dat': new Uint8Array(1) }))).toMatch(/no show pack/);

  const whole = Buffer.from(
    zipSync({ 'pack.json': manifest(), 'a.dat': strToU8('KAYAK,640') }, { level: 0 }),
  );
  expect(await refusalIn(whole.subarray(0, -30))).toMatch(/damaged/);
  whole.write('940', whole.indexOf('640'));
  expect(await refusalIn(whole)).toMatch(/damaged/);
});

test('a workbook in a pack comes out unchanged, though it is a zip file itself', async () => {
  const workbook = Buffer.from(zipSync({ 'xl/workbook.xml': strToU8('<workbook/>') }));
  const folder = folderWith({ 'quiz.xlsx': workbook });
  const file = path.join(folder, 'a.bigboard');
  await writePack(
    createWriteStream(file),
    { show: { game: 'whammy', options: {} }, plan: {} },
    {},
    new Map([['order/1/quiz.xlsx', path.join(folder, 'quiz.xlsx')]]),
  );
  await unpack(file, folder);
  expect(readFileSync(path.join(folder, 'order/1/quiz.xlsx'))).toEqual(workbook);
});

test('the stored sample of version 1 loads', async () => {
  const app = eveningOn();
  await app.drop(path.join(ROOT, 'tests/fixtures/version-1/sample.bigboard'));
  expect([app.planned().title, app.loop.dispatcher.show.state.prizeFiles[1].items]).toEqual([
    'SAMPLE',
    [{ lines: ['KAYAK'], value: 640, color: '#008040' }],
  ]);
});

async function packFromHome(game = 'whammy', mode = 'referee') {
  const home = eveningOn(folderWith({ 'pictures/logo.png': PICTURE }));
  home.start(game, ['Ann', 'Bo', 'Cy'].slice(0, game === 'whammy' ? 3 : 2), mode);
  home.run('settings.change', { reducedFlashing: true, musicVolume: 0.3 });
  await home.drop(path.join(folderWith(MEDIA_QUIZ), 'quiz.csv'));
  home.run('questions.deal', { bank: 'quiz.csv', inOrder: true, categories: [] });
  await home.ask('pack.save');
  return path.join(home.data, 'My show.bigboard');
}

test("a pack brings its mode, people, settings and media, and leaves this computer's alone", async () => {
  const hall = eveningOn(folderWith({ 'pictures/whammy-1.png': 'old', 'pictures/logo.jpg': 'old' }));
  await hall.drop(await packFromHome());
  const { state, questions } = hall.loop.dispatcher.show;
  expect([state.mode, state.players.map(({ name }) => name)]).toEqual(['referee', ['Ann', 'Bo', 'Cy']]);
  expect([hall.settings.value, hall.planned().dealings]).toMatchObject([
    { reducedFlashing: true, musicVolume: 0.8 },
    [{ inOrder: true }],
  ]);
  expect(
    questions
      .allIn(state.questionBank)
      .flatMap(({ exhibit }) => (exhibit ? [readFileSync(path.join(hall.data, exhibit.file))] : [])),
  ).toEqual([PICTURE, VIDEO]);
  const pictures = () =>
    Object.values(hall.loop.broadcast.audienceView.presentation.pictures).map(({ name }) => name);
  expect(pictures()).toEqual(['logo.png']);
  hall.run('put-back');
  expect(pictures()).toEqual(['logo.jpg', 'whammy-1.png']);
});

test('a pack for another game says that it starts that game, and can be loaded again from the library', async () => {
  const hall = eveningOn();
  const pack = await packFromHome('tik-tak-kno', 'two-player');
  await hall.preview(pack);
  expect([hall.host().preview.consequences[0], existsSync(path.join(hall.data, 'packs'))]).toEqual([
    expect.stringContaining('a new evening, BIG BOARD, with Tik-Tak-Kno'),
    false,
  ]);
  await hall.ask('preview.end', { load: true });
  await hall.drop(pack);
  expect(readdirSync(path.join(hall.data, 'packs'))).toEqual(['My show', 'My show (2)']);

  rmSync(pack);
  hall.start('jottomania');
  await hall.ask('file.load', { path: 'My show' });
  expect(hall.loop.dispatcher.show.state).toMatchObject({ mode: 'two-player', questionBank: { count: 3 } });
});

test('--load takes the mode of a pack, unless --mode names one, and a restart with it leaves the show alone', async () => {
  const pack = await packFromHome();
  const startWith = async (flags: string[], data?: string) => {
    const app = appOn(data, parseFlags([...flags, '--load', pack]));
    await app.loaded;
    return app;
  };
  expect((await startWith(['--game', 'whammy', '--mode', 'manual'])).loop.dispatcher.show.state.mode).toBe(
    'manual',
  );
  const first = await startWith([]);
  expect(first.loop.dispatcher.show.state.mode).toBe('referee');
  first.run('show.new', { game: 'jottomania' });
  first.keys('Enter');
  expect((await startWith([], first.data)).loop.dispatcher.show.game.id).toBe('jottomania');
});

test('a pack with random damage is read or refused, and never throws', async () => {
  const whole = zipSync({
    'pack.json': manifest(),
    'a.dat': strToU8('KAYAK,640'),
    'sounds/a.wav': new Uint8Array(50),
  });
  const file = fileOf(whole);
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: 4, max: whole.length - 1 }), fc.nat(255), async (place, byte) => {
      writeFileSync(file, whole.with(place, byte));
      const { items, problems } = await readAnyFile(file, {});
      expect(items.length + problems.length).toBeGreaterThan(0);
    }),
    { seed: 1, numRuns: 400 },
  );
});
