import { range } from 'es-toolkit';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { PLAY } from '@shared/evening/play/play';
import { salvaged } from '@shared/salvage';
import { SpareCopies } from '../../electron/storage/spare-copies';
import { eveningOn } from '../support/evening';
import { folderWith } from '../support/playthrough';

const SCORES: [string, number][] = [
  ['Red', 30],
  ['Blue', 20],
];

test('an earlier evening that is opened just as the folder goes is not lost', async () => {
  const app = eveningOn();
  app.heat(SCORES);
  const [{ id }, standings] = [app.tonight.evening, app.standings()];
  app.run('evening.new', { confirm: true });
  await app.saver.refreshSpares();

  rmSync(app.data, { recursive: true });
  app.archive.open(id);
  app.saver.catchUp();
  const again = eveningOn(app.data);
  again.run('evening.open', { id });
  expect([again.standings(), again.saver.damage]).toEqual([standings, []]);
});

test('a kill before a new evening has its journal leaves no evening, and no warning', async () => {
  const { data, tonight } = eveningOn();
  const unborn = path.join(data, 'evenings', tonight.evening.id.replace(/^\d{4}/, '2999'));
  mkdirSync(unborn);
  writeFileSync(path.join(unborn, 'evening.jsonl.12345'), '["');
  const app = eveningOn(data);
  expect([(await app.api('evenings')).length, app.saver.damage]).toEqual([1, []]);
});

test('the first look copies only the latest evenings, and the second all the rest', async () => {
  const names = range(10, 20).map((number) => `evenings/${number}/evening.jsonl`);
  const data = folderWith(Object.fromEntries(names.map((name) => [name, name])));
  const spares = new SpareCopies(data);
  const held = () => names.filter((name) => spares.holds(path.join(data, name)));
  await spares.refresh(() => false);
  expect(held()).toEqual(names.slice(-4));
  await spares.refresh(() => false);
  expect(held()).toEqual(names);
});

test("a bad entry among a show's crowd costs only that entry", () => {
  const rowWith = (crowd) => ({
    game: 'crowd-quiz',
    startedAt: 1,
    title: 'Quiz',
    result: { isOver: true, crowd },
  });
  const good = [
    ['a', 1],
    ['b', 2, 'team'],
  ];
  const lost = [];
  expect(salvaged(PLAY.tables.shows, rowWith(good), lost).result.crowd).toEqual(good);
  expect(salvaged(PLAY.tables.shows, rowWith([['c', 'one'], ...good]), lost).result).toMatchObject({
    isOver: true,
    crowd: good,
  });
  expect(lost).toContain('result › crowd › 0');
});

test('a show that has not changed is not made again when another begins', () => {
  const app = eveningOn();
  app.heat(SCORES);
  app.heat(SCORES);
  const { evening } = app.tonight;
  const before = evening.left.at(-1);
  app.heat(SCORES);
  expect(evening.left).toContain(before);
  app.run('show.strike', { name: before.name });
  expect(evening.left.find(({ name }) => name === before.name).isStruck).toBe(true);
});
