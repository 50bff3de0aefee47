import { readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';

import { parseFlags } from '../../electron/flags';
import { appOn } from '../support/app';
import { eveningOn } from '../support/evening';
import { boardText } from '../support/files';
import { folderWith } from '../support/playthrough';
import { PICTURE, VIDEO } from '../support/media';

const viewOf = (app) => app.loop.broadcast.audienceView;
const phoneOf = (app, seat = 1) => app.loop.dispatcher.contestants.phoneView(seat);

describe('money and words', () => {
  test("flags set them for phones and the log, and the API's numbers and captions stay", () => {
    const app = appOn(undefined, parseFlags(['--currency', 'gbp', '--language', 'fr', '--mode', 'referee']));
    expect(phoneOf(app)).toMatchObject({
      name: 'Joueur 1',
      score: '1\u202f000\u00a0£',
      choices: [{ label: 'Lancer' }, { label: 'Geler' }],
    });
    expect(app.loop.dispatcher.show.step.choices.map(({ label }) => label)).toEqual(['Spin', 'Freeze']);
    app.keys('S');
    expect(app.loop.dispatcher.show.undoLabel).toBe('Joueur 1 freezes on 1\u202f000\u00a0£');
    expect([viewOf(app).players[0].score, viewOf(app).squares[0].slides[0].caption]).toEqual([1000, '$500']);
    expect(appOn(app.data).planned()).toMatchObject({ currency: 'GBP', language: 'fr' });
    expect(() => parseFlags(['--currency', 'pounds'])).toThrow('ISO 4217');
  });

  test('a change reaches the open step at once, and a language that we lack can be typed in', () => {
    const app = appOn(undefined, parseFlags(['--mode', 'referee']));
    app.run('words.replace', { from: 'spin', to: 'whirl' });
    expect(phoneOf(app).choices[0].label).toBe('Whirl');
    app.run('settings.change', { language: 'nl' });
    app.run('words.set', { key: 'whammy.freeze', text: 'Bevriezen' });
    expect(phoneOf(app).choices.map(({ label }) => label)).toEqual(['Spin', 'Bevriezen']);
    expect(() => app.run('words.set', { key: 'whammy.passTo', text: 'Naar {naam}' })).toThrow('only: name');
    expect(() => app.run('words.set', { key: 'whammy.passTo', text: 'Naar {name' })).toThrow(
      "braces don't match",
    );
  });
});

test('a pack carries the theme, the language, the money, the words, the fonts and the clips', async () => {
  const home = appOn(
    folderWith({
      'clips/Our Imp.webm': VIDEO,
      'fonts/display.ttf': 'a font',
      'pictures/backdrop.png': PICTURE,
    }),
  );
  const own = {
    theme: 'bright',
    brand: { main: '#112233', accent: '#ff8800' },
    language: 'de',
    currency: 'EUR',
    keepers: 'everyone',
  };
  home.run('settings.change', own);
  home.run('words.set', { key: 'whammy.bigBank', text: 'TOPF' });
  await home.ask('pack.save');
  const venue = appOn();
  await venue.drop(path.join(home.data, 'My show.bigboard'));
  expect(venue.planned()).toMatchObject(own);
  const { locale, clips, fonts, pictures } = viewOf(venue).presentation;
  expect([locale.words['whammy.bigBank'], ...[clips, fonts, pictures].flatMap(Object.keys)]).toEqual([
    'TOPF',
    'our-imp',
    'display',
    'backdrop',
  ]);
});

test("every screen is told the same one of the host's clips, shuffled", () => {
  const app = appOn(folderWith({ 'clips/a.webm': VIDEO, 'clips/b.gif': PICTURE, 'clips/c.mp4': VIDEO }));
  const screen = app.screen('audience');
  for (let turn = 0; turn < 3; turn++) app.run('routine.play');
  const updates = screen.received.slice(1);
  expect(new Set(updates.map(({ events }) => events[0].clip))).toEqual(new Set(['a', 'b', 'c']));
  expect(updates.map(({ cues }) => cues[0].clip)).toEqual(updates.map(({ events }) => events[0].clip));
});

describe('real prizes', () => {
  const LIST = 'Prize,Value,Quantity\nExtra day off,,1\nMug,10,2';

  /** Squares 1 and 3 hold prizes on all their slides, and the light is on square 3. */
  async function party(list = LIST) {
    const app = eveningOn();
    const folder = folderWith({ 'party.csv': list, 'party.dat': boardText({ 1: 'PRIZE', 3: 'PRIZE' }) });
    await app.drop(path.join(folder, 'party.dat'));
    await app.drop(path.join(folder, 'party.csv'));
    app.start('whammy', ['Ann', 'Bo', 'Cy']);
    const onBoard = () =>
      new Set(viewOf(app).squares.flatMap(({ slides }) => slides.flatMap(({ prize }) => prize?.lines ?? [])));
    return { ...app, onBoard };
  }

  test('under the referee none is won more often than it exists, in a game or in the next', async () => {
    const app = await party();
    const won: string[] = [];
    app.run('settings.change', { keepers: 'everyone' });
    for (let game = 0; game < 2; game++) {
      app.run('show.new', { mode: 'referee', setup: { options: { addedWhammies: 0 } } });
      for (let spin = 0; spin < 60; spin++) app.keys('Enter Space');
      won.push(...viewOf(app).players.flatMap(({ prizes }) => prizes.map(({ lines }) => lines.join())));
    }
    expect(won.toSorted()).toEqual(['Extra day off', 'Mug', 'Mug']);
    expect(app.onBoard()).toEqual(new Set());
  });

  test('what a loser held goes back to stock, unless everyone keeps their winnings, and the list says who has what', async () => {
    const app = await party('Prize,Value,Quantity\nExtra day off,,1');
    app.keys('2');
    expect(() => app.keys('1')).toThrow('Extra day off has run out');
    app.run('score.set', { player: 1, amount: 500 });
    app.run('winner.declare', { player: 1 });
    app.start('whammy', ['Di', 'Ed', 'Flo']);
    expect(app.onBoard()).toEqual(new Set(['Extra day off']));

    app.run('settings.change', { keepers: 'everyone' });
    expect(app.onBoard()).toEqual(new Set());
    expect(eveningOn(app.data).loop.dispatcher.show.state.squares).toEqual(
      app.loop.dispatcher.show.state.squares,
    );
    app.run('winnings.show');
    expect(viewOf(app).presentation.onAir.table.winnings).toEqual([
      { name: 'Ann', text: '$500' },
      { name: 'Bo', text: 'Extra day off' },
    ]);
    await app.ask('winnings.export');
    expect(readFileSync(path.join(app.data, 'Winnings.csv'), 'utf8').trim().split('\r\n')).toEqual([
      'Player,Game,Prizes,Cash (USD),Total (USD)',
      'Ann,WHAMMY!,,500,500',
      'Bo,WHAMMY!,Extra day off,0,0',
    ]);
  });

  test("the only one of its kind is off the next game's own list from the start, and going back a game warns of nothing", async () => {
    const list = 'Prize,Value,Quantity\nExtra day off,,1';
    const app = await party(list);
    app.keys('1');
    app.run('winner.declare', { player: 1 });
    const name = app.tonight.showName;
    app.start('whammy', ['Di', 'Ed', 'Flo']);
    await app.drop(path.join(folderWith({ 'second.csv': `${list}\nMug,10,9` }), 'second.csv'));
    expect(app.onBoard()).toEqual(new Set(['Mug']));
    app.run('show.reopen', { name });
    expect([app.host().warnings, viewOf(app).players[0].prizes.length]).toEqual([[], 1]);
  });

  test.each([
    ['bank', 3110, 0],
    ['stock', 3100, 1],
  ])('one that a whammy takes goes to the %s', async (lostPrizes, bank, left) => {
    const app = await party('Prize,Value,Quantity\nMug,10,1');
    app.run('options.set', { options: { lostPrizes } });
    app.keys('1');
    app.run('score.set', { player: 1, amount: 110 });
    app.keys('F1');
    app.run('bank.deposit');
    app.run('winnings');
    expect([viewOf(app).bigBank.value, app.host().stock[0].left]).toEqual([bank, left]);
  });

  test.each([
    ['the Bank is paid twice', '1 F1 M Ctrl+5 Ctrl+6', [0, 1, 0]],
    ['a score is restored from the Bank', '1 F1 M Shift+F1 Ctrl+5', [1, 0, 0]],
    ['a score is restored after another has won it', '1 F1 2 Shift+F1', [0, 1, 0]],
  ])('by hand there is still only one when %s', async (_when, keys, counts) => {
    const app = await party('Prize,Value,Quantity\nMug,10,1');
    app.keys(keys);
    expect([...viewOf(app).players, viewOf(app).bigBank].map(({ prizes }) => prizes.length)).toEqual([
      ...counts,
      0,
    ]);
  });

  test('a new evening brings them back to the board, and too many out is warned of', async () => {
    const app = await party('Prize,Value,Quantity\nMug,10,1');
    app.keys('1');
    app.run('evening.new', { confirm: true });
    app.start('whammy');
    app.keys('2');
    app.run('winner.declare', { player: 1 });
    app.start('whammy');
    app.keys('3');
    app.run('settings.change', { keepers: 'everyone' });
    expect(app.host().warnings).toEqual([
      expect.stringContaining('2 of Mug have been won tonight, and there is only 1'),
    ]);
    app.start('whammy');
    expect(app.onBoard()).toEqual(new Set());
    app.run('evening.new', { confirm: true });
    expect(app.onBoard()).toEqual(new Set(['Mug']));
  });

  test('quantities outlast the editor and a pack', async () => {
    const home = await party();
    await home.ask('pack.save');
    const venue = appOn();
    await venue.drop(path.join(home.data, 'My show.bigboard'));
    expect(venue.loop.dispatcher.show.state.prizeFiles[1].items).toMatchObject([
      { lines: ['Extra day off'], value: 0, quantity: 1 },
      { lines: ['Mug'], value: 10, quantity: 2 },
    ]);
  });
});

test('the buzz clock runs for as long as the host has set, by hand too', () => {
  const app = appOn();
  app.run('show.new', { mode: 'manual', setup: { options: { buzzSeconds: 10 } } });
  app.keys('F4');
  expect([viewOf(app).clock.ms, viewOf(app).countdown.ms]).toEqual([10_000, 10_000]);
});

test('a seat with no name follows a change of language', () => {
  const app = appOn();
  app.run('settings.change', { language: 'de' });
  expect(app.loop.broadcast.stageView.podiums[0].name).toBe('Spieler 1');
});
