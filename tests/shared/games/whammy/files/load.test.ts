import { readdirSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { whammy } from '@shared/games/whammy/game';
import { readCaption } from '@shared/games/whammy/rules/slides';
import { boardText, SHIPPED } from '../../../../support/files';
import { folderWith, library, WhammyPlay } from '../../../../support/whammy-play';
import { located, read } from './read';
import { readFile } from '@shared/formats/files';
import { ALL_FORMATS } from '@shared/games';

const load = (files, name, options = {}) =>
  new WhammyPlay().load(path.join(folderWith(files), name), options);
const attempt = (files, name) => whammy.files.load(path.join(folderWith(files), name), library, {});

describe('boards', () => {
  test('54 records are round 1, and show at once', () => {
    const game = load({ 'ONE1.DAT': boardText() }, 'ONE1.DAT');
    expect([game.lit.value, game.keys('W').lit.value]).toEqual([100, 5000]);
  });

  test('unless the operator picks round 3', () => {
    const game = load({ 'b.dat': boardText() }, 'b.dat', { round: 3 });
    expect([game.lit.value, game.keys('W').lit.value]).toEqual([1500, 100]);
  });

  test('108 records are round 1 and then round 3', () => {
    const game = load({ 'b.dat': boardText({ 3: '$11' }) + boardText({ 3: '$33' }) }, 'b.dat');
    expect([game.lit.value, game.keys('W').lit.value]).toEqual([11, 33]);
  });
});

describe('prize pairs', () => {
  test.each(['mine1.dat', 'MINE2.DAT'])('choosing %s finds the other, in any letter case', (name) => {
    expect(load({ 'mine1.dat': 'A,1', 'MINE2.DAT': 'B,2' }, name).host.prizeFiles).toEqual({
      1: 'mine1.dat',
      3: 'MINE2.DAT',
    });
  });

  test('a file with no partner serves both rounds, also beside a board with a matching name', () => {
    expect(load({ 'x1.dat': 'A,1', 'x2.dat': boardText() }, 'x1.dat').host.prizeFiles).toEqual({
      1: 'x1.dat',
      3: 'x1.dat',
    });
  });

  test('a bad partner stops both', () => {
    const { call, reports } = attempt({ 'x1.dat': 'A,1', 'x2.dat': 'A,1\nB,2\nC,oops' }, 'x1.dat');
    expect(call).toBeUndefined();
    expect(reports[1]).toMatchObject({ name: 'x2.dat', problems: [{ line: 3 }] });
  });
});

describe('WHAMMY.INI', () => {
  test('sets the defaults, in any case and section, with paths relative to itself', () => {
    const ini =
      '; mine\n[Any]\nBIGBANK = $5,000\nstartingmoney=250 ; each\nCar=9\nBoard=Sub\\B.DAT\nSmartWhammy=ON\nIncrement=7\nPlayer2="Bo"\n';
    const game = load({ 'w.ini': ini, 'sub/b.dat': boardText() }, 'w.ini');
    expect(game.view).toMatchObject({ bigBank: { value: 5000 }, currentValue: 250, carValue: 9 });
    expect(game.host.settings).toMatchObject({ smartWhammy: true, increment: 7 });
    expect([game.player(1).name, game.player(2).name, game.lit.value]).toEqual(['Player 1', 'Bo', 100]);
  });

  test('can turn the sound off', () => {
    expect(attempt({ 'w.ini': 'Sound=off' }, 'w.ini').sound).toBe(false);
  });

  test('leaves a Bank that play has changed', () => {
    const game = new WhammyPlay()
      .keys('[ F1 M')
      .load(path.join(folderWith({ 'w.ini': 'BigBank=10' }), 'w.ini'));
    expect([game.view.bigBank.value, game.keys('Ctrl+M').view.bigBank.value]).toEqual([4000, 10]);
  });

  test('an unknown key is a warning, and a bad line costs only itself', () => {
    expect(read('bigbank=5\nColour=red\n')).toMatchObject({
      kind: 'settings',
      items: [{ key: 'BigBank', value: '5' }, { key: 'Colour' }],
    });
    const reading = read('BigBank=5\nIncrement=12\nnonsense\nCar=7\n');
    expect([located(reading), reading.items.map(({ key }) => key)]).toEqual([
      ['warning 2', 'warning 3'],
      ['BigBank', 'Car'],
    ]);
  });

  test('a file that it names and that is missing is a warning at that line', () => {
    const { call, reports } = attempt({ 'w.ini': 'Car=5\nPrizes=gone.dat' }, 'w.ini');
    expect([call?.args?.material.settings, reports[0]?.problems]).toEqual([
      { car: 5 },
      [{ line: 2, severity: 'warning', message: expect.stringMatching(/gone.dat/) }],
    ]);
  });
});

describe('files that are no use', () => {
  test.each([
    ['empty', '', /empty/],
    [
      'binary',
      new Uint8Array([137, 80, 78, 71, 13, 10, 26, 10, 0, 0, 0, 13, 73, 72, 68, 82, 0, 0, 0, 1]),
      /not a text file/,
    ],
    ['prose', 'Dear all\nsee you on Friday\n', /none of the kinds/],
    ['huge', 'A,1\n'.repeat(300_000), /limit of 1 MB/],
  ])('one that is %s is refused with the cause', (_name, content, cause) => {
    expect(attempt({ f: content }, 'f')).toEqual({
      reports: [
        {
          path: expect.any(String),
          name: 'f',
          kind: null,
          count: 0,
          problems: [{ line: 1, severity: 'error', message: expect.stringMatching(cause) }],
        },
      ],
    });
  });
});

describe('the shipped set', () => {
  const items = (name) =>
    read(library.read(library.shipped(name))).items as { caption: string; kind: string; value: number }[];
  const count = (slides, kind) => slides.filter((slide) => slide.kind === kind).length;
  const cash = (slides) => slides.filter(({ kind }) => kind === 'cash');
  const extras = (slides) =>
    new Set(cash(slides).map(({ caption }) => Reflect.get(readCaption(caption), 'extra')));

  test.each(readdirSync(SHIPPED).filter((name) => name.includes('.')))('%s loads with no warning', (name) => {
    expect(readFile(library.shipped(name), library, ALL_FORMATS).problems).toEqual([]);
  });

  test.each(['WHAMMY2-1.DAT', 'WHAMMY2-2.DAT', 'WHAMMY2-3.DAT'])('%s has the two rounds', (name) => {
    const [one, three] = [items(name).slice(0, 54), items(name).slice(54)];
    expect([count(one, 'whammy'), count(one, 'double-whammy'), count(one, 'big-bank'), extras(one)]).toEqual([
      4,
      0,
      1,
      new Set([undefined]),
    ]);
    expect(cash(one).every(({ value }) => value >= 300 && value <= 1500)).toBe(true);
    expect(cash(three).every(({ value }) => value >= 500 && value <= 5000)).toBe(true);
    expect([
      count(three, 'whammy') + count(three, 'double-whammy'),
      count(three, 'big-bank'),
      extras(three).size,
    ]).toEqual([9, 1, 4]);
    expect(
      items(name)
        .filter(({ kind }) => kind === 'key')
        .map(({ caption }) => caption),
    ).toEqual(['KEY-T', 'KEY-B']);
  });

  test('has the spin board, a board with no whammies, and 25 prizes a round', () => {
    expect(
      [1, 2, 3].map((spins) => items('SPINBOARD.DAT').filter(({ value }) => value === spins).length),
    ).toEqual([30, 18, 6]);
    expect([items('NOWHAMMY.DAT').length, count(items('NOWHAMMY.DAT'), 'whammy')]).toEqual([54, 0]);
    expect(Math.min(items('PRIZES1.DAT').length, items('PRIZES2.DAT').length)).toBeGreaterThanOrEqual(25);
  });
});
