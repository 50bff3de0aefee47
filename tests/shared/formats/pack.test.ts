import { readFileSync } from 'node:fs';
import path from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readPack } from '@shared/formats/pack';
import { ROOT } from '../../support/files';
import { read } from '../games/whammy/files/read';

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
const refusalOf = (entries) => read(zipSync({ 'pack.json': manifest(), ...entries })).problems[0]?.message;

test.each([
  '../out.dat',
  '/etc/out.dat',
  'sounds/../../out.wav',
  'C:\\out.dat',
  '..\\out.dat',
  'sounds/deep/x.wav',
  'run.exe',
  'sounds/x.sh',
  'CON.dat',
  '.hidden.dat',
])('a pack that holds %s is refused whole', (name) =>
  expect(refusalOf({ [name]: new Uint8Array(1) })).toMatch(/can't hold a file called/),
);

test('a pack is refused past its limits, from a later version, or with a file missing', () => {
  expect(refusalOf({ 'sounds/spin.wav': new Uint8Array(51 * 1024 * 1024) })).toMatch(/limit of 50 MB/);
  expect(
    refusalOf(
      Object.fromEntries(Array.from({ length: 1001 }, (_, index) => [`${index}.dat`, new Uint8Array(0)])),
    ),
  ).toMatch(/more than 1000 files/);
  expect(refusalOf({ 'pack.json': manifest({ version: 2 }) })).toMatch(/later version/);
  expect(refusalOf({ 'pack.json': manifest({ load: ['../settings.json'] }) })).toMatch(/lacks/);
  expect(read(zipSync({ 'a.dat': new Uint8Array(1) })).problems[0]?.message).toMatch(/no show pack/);
});

test('the stored sample of version 1 opens', () => {
  const { manifest: stored, files } = readPack(
    readFileSync(path.join(ROOT, 'tests/fixtures/version-1/sample.bigboard')),
  );
  expect([stored.look.title, read(files.get(stored.load[0]!)!).items]).toEqual([
    'SAMPLE',
    [{ lines: ['KAYAK'], value: 640, color: '#008040' }],
  ]);
});
