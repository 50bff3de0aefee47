/** Writes the sound pack. `npm run sounds` renders every cue, and `npm run sounds -- cash tick` only those. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { ALL_SOUNDS } from '../../shared/games';
import { masterEffect, masterMusic } from './master';
import { SCORES } from './scores';
import { encodeWav } from './wav';

const folder = new URL('../../sounds/', import.meta.url);
const requested = process.argv.slice(2);
const unknown = requested.filter((name) => !(name in ALL_SOUNDS));
if (unknown.length > 0) throw new Error(`No cue is called ${unknown.join(' or ')}`);

mkdirSync(folder, { recursive: true });
for (const [name, { channel }] of Object.entries(ALL_SOUNDS)) {
  if (requested.length > 0 && !requested.includes(name)) continue;
  const score = SCORES[name];
  if (!score) throw new Error(`The cue ${name} has no score.`);
  const master = channel === 'music' ? masterMusic : masterEffect;
  console.log(`sounds/${name}.wav`);
  writeFileSync(new URL(`${name}.wav`, folder), encodeWav(master(score())));
}
