/** Writes the sound pack. `npm run sounds` renders every cue, and `npm run sounds -- cash tick` only those. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { SOUND_NAMES, SOUNDS } from '../../shared/kit/sounds';
import { masterEffect, masterMusic } from './master';
import { SCORES } from './scores';
import { encodeWav } from './wav';

const folder = new URL('../../sounds/', import.meta.url);
const requested = process.argv.slice(2);
const names = SOUND_NAMES.filter((name) => requested.length === 0 || requested.includes(name));
const unknown = requested.filter((request) => !names.some((name) => name === request));
if (unknown.length > 0) throw new Error(`No cue is called ${unknown.join(' or ')}`);

mkdirSync(folder, { recursive: true });
for (const name of names) {
  const master = SOUNDS[name].channel === 'music' ? masterMusic : masterEffect;
  console.log(`sounds/${name}.wav`);
  writeFileSync(new URL(`${name}.wav`, folder), encodeWav(master(SCORES[name]())));
}
