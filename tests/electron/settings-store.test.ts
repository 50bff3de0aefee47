import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { Saver } from '../../electron/storage/saver';
import { SettingsStore } from '../../electron/storage/settings-store';
import { ROOT } from '../support/files';
import { folderWith } from '../support/rehearsal';

const sample = readFileSync(path.join(ROOT, 'tests/fixtures/version-1/settings.json'), 'utf8');

function settingsIn(folder: string) {
  const saver = new Saver(folder);
  return Object.assign(new SettingsStore(saver), { warning: [...saver.damage, ...saver.warnings][0] });
}

test('the stored sample of version 1 opens whole', () => {
  const { version: _version, ...stored } = JSON.parse(sample);
  expect(settingsIn(folderWith({ 'settings.json': sample }))).toMatchObject({
    value: stored,
    warning: undefined,
  });
});

test('a change is there at the next start, but a mute is not', () => {
  const folder = folderWith();
  const settings = settingsIn(folder);
  settings.mute();
  settings.update({ title: 'Friday' });
  expect([settings.soundOn, settingsIn(folder).soundOn, settingsIn(folder).value]).toEqual([
    false,
    true,
    settings.value,
  ]);
});

test('one bad setting costs only itself', () => {
  const settings = settingsIn(
    folderWith({ 'settings.json': sample.replace('"musicVolume": 0.5', '"musicVolume": "loud"') }),
  );
  expect(settings).toMatchObject({
    value: { title: 'Friday Night', musicVolume: 0.8 },
    warning: expect.stringMatching(/musicVolume went back/),
  });
});

test('a damaged file is kept aside', () => {
  const folder = folderWith({ 'settings.json': sample.slice(0, 90) });
  expect(settingsIn(folder).warning).toMatch(/damaged/);
  expect(readFileSync(path.join(folder, readdirSync(folder)[1]!), 'utf8')).toBe(sample.slice(0, 90));
});

test('a later version is left untouched, also by later changes', () => {
  const later = sample.replace('"version": 1', '"version": 2');
  const folder = folderWith({ 'settings.json': later });
  const settings = settingsIn(folder);
  settings.update({ title: 'Changed' });
  expect([settings.warning, readFileSync(path.join(folder, 'settings.json'), 'utf8')]).toEqual([
    expect.stringMatching(/later version/),
    later,
  ]);
});
