import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { foldersOf } from '../../electron/storage/folders';
import { openStorage } from '../../electron/storage/open';
import { ROOT } from '../support/files';
import { folderWith } from '../support/playthrough';
import { filesIn } from '../support/stored';

const sample = JSON.stringify({
  version: 2,
  musicVolume: 0.5,
  lockoutMs: 250,
  obs: { port: 4456, password: 'secret' },
  lan: true,
});

function settingsIn(folder: string) {
  const { saver, settings } = openStorage(foldersOf(ROOT, folder));
  return Object.assign(settings, { warning: [...saver.damage, ...saver.warnings][0] });
}

test('a change is there at the next start, but a mute is not', () => {
  const folder = folderWith();
  const settings = settingsIn(folder);
  settings.mute();
  settings.update({ lockoutMs: 1000 });
  expect([settings.soundOn, settingsIn(folder).soundOn, settingsIn(folder).value]).toEqual([
    false,
    true,
    settings.value,
  ]);
});

test.each([
  ['0.5', '"loud"', { musicVolume: 0.8, obs: { port: 4456 } }, 'musicVolume'],
  ['4456', '-1', { musicVolume: 0.5, obs: { port: 4455, password: 'secret' } }, 'obs › port'],
])('one bad setting costs only itself: %s as %s', (good, bad, value, name) => {
  expect(settingsIn(folderWith({ 'settings.json': sample.replace(good, bad) }))).toMatchObject({
    value: { ...value, lockoutMs: 250 },
    warning: expect.stringContaining(name),
  });
});

test('a file that is cut short is kept aside, and what is left of it is used', () => {
  const cut = sample.slice(0, -14);
  const folder = folderWith({ 'settings.json': cut });
  expect(settingsIn(folder)).toMatchObject({
    value: { lockoutMs: 250 },
    warning: expect.stringMatching(/damaged/),
  });
  expect(Object.values(filesIn(folder))).toContain(cut);
});

test('a later version is left untouched, also by later changes', () => {
  const later = sample.replace('"version":2', '"version":3');
  const folder = folderWith({ 'settings.json': later });
  const settings = settingsIn(folder);
  settings.update({ lockoutMs: 0 });
  expect([settings.warning, readFileSync(path.join(folder, 'settings.json'), 'utf8')]).toEqual([
    expect.stringMatching(/later version/),
    later,
  ]);
});
