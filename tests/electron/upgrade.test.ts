import fs from 'node:fs';
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import path from 'node:path';
import { expect, test, vi } from 'vitest';
import { foldersOf } from '../../electron/storage/folders';
import { upgrade } from '../../electron/upgrade/upgrade';
import { eveningOn } from '../support/evening';
import { ROOT } from '../support/files';
import { orderOn } from '../support/order';
import { folderWith } from '../support/playthrough';
import { filesIn, heldBy, oldFolder } from '../support/stored';

const HELD = heldBy('version-2/league.json');

function expectWhole(data: string) {
  const app = eveningOn(data);
  expect([app.standings(), app.host().currentShow, app.archive.ids().length, app.saver.damage]).toEqual([
    HELD.standings,
    HELD.running,
    3,
    [],
  ]);
  expect(filesIn(path.join(data, 'before-upgrade'))).toEqual(
    filesIn(path.join(ROOT, 'tests/fixtures/version-2/league')),
  );
}

test('a kill before any one of its renames loses nothing, and the next start finishes it', () => {
  const data = oldFolder('version-2/league');
  const { renameSync: rename } = fs;
  const atEachRename: string[] = [];
  const spy = vi.spyOn(fs, 'renameSync').mockImplementation((from, to) => {
    // The files inside the unfinished folder are many, and all alike to a kill.
    if (!String(to).includes('.upgrading') || atEachRename.length === 0) {
      atEachRename.push(folderWith());
      cpSync(data, atEachRename.at(-1)!, { recursive: true });
    }
    rename(from, to);
  });
  syncBuiltinESMExports();
  try {
    upgrade(foldersOf(ROOT, data));
  } finally {
    spy.mockRestore();
    syncBuiltinESMExports();
  }
  expect(atEachRename.length).toBeGreaterThan(12);
  for (const killed of atEachRename) expectWhole(killed);
});

test('a full disk stops it with the cause, changes nothing, and it works once there is room', () => {
  const data = oldFolder('version-2/league');
  const before = filesIn(data);
  const { writeSync } = fs;
  let room = 60_000;
  const spy = vi.spyOn(fs, 'writeSync').mockImplementation((handle, bytes, ...rest) => {
    if ((room -= bytes.length) < 0) throw Object.assign(new Error('No space'), { code: 'ENOSPC' });
    return writeSync(handle, bytes, ...rest);
  });
  try {
    expect(() => upgrade(foldersOf(ROOT, data))).toThrow(/the disk is full. Nothing is lost/);
  } finally {
    spy.mockRestore();
  }
  expect(filesIn(data)).toEqual(before);
  expectWhole(data);
});

function damaged(folder: string, name: string, change: (text: string) => string) {
  const data = oldFolder(`version-2/${folder}`);
  writeFileSync(path.join(data, name), change(readFileSync(path.join(data, name), 'utf8')));
  return orderOn(data);
}

test('an old file that is cut short gives all that is left of it, and says so', async () => {
  const app = damaged('league', 'evening.json', (text) => text.slice(0, -5));
  expect(app.saver.damage).toEqual([expect.stringMatching(/^evening.json was damaged.*before-upgrade/)]);
  expect([app.standings().slice(0, 2), (await app.api('league')).champion]).toEqual([
    HELD.standings.slice(0, 2),
    'Pink',
  ]);
});

test("with the old list gone, a newcomer still gets nobody's title", async () => {
  const app = damaged('league', 'evening.json', () => '');
  app.run('people.add', { names: ['New 1', 'New 2', 'New 3', 'New 4', 'New 5'] });
  expect(await app.api('league')).toMatchObject({ champion: 'Pink' });
});

test('one bad field costs only that field', () => {
  const held = heldBy('version-2/heats.json');
  const people = damaged('heats', 'evening.json', (text) => text.replace(/"color":"#\w+"/, '"color":7'));
  const order = damaged('heats', 'order.json', (text) => text.replace('"minutes":1', '"minutes":"one"'));
  for (const app of [people, order])
    expect([app.standings(), app.host().order.rows]).toMatchObject([held.standings, held.order]);
  expect([people.saver.damage, order.saver.damage]).toEqual([
    [expect.stringContaining('color')],
    [expect.stringContaining('minutes')],
  ]);
});

test.each([
  ['halved', (text) => text.slice(0, text.length / 2)],
  ['emptied', () => ''],
])("the crowd's old file, %s, is kept and warned of", (_how, change) => {
  const app = damaged('crowd', 'crowd.jsonl', change);
  expect([app.saver.damage, existsSync(path.join(app.data, 'before-upgrade/crowd.jsonl'))]).toEqual([
    [expect.stringContaining('crowd.jsonl was damaged')],
    true,
  ]);
});
