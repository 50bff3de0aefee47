import { createHash } from 'node:crypto';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { namesIn } from '../storage/disk';
import { frame, unframe } from '../storage/line-frame';
import { moveFile, PRIVATE, writeWhole } from '../storage/write-whole';
import { slashed } from './listing';
import { continues, listedIn } from './mirror';

export const OWN_VERSION = 'As this computer had it';

const PASSING = '.keeping';
const SHOWS_MILLISECONDS = /(?<= \d\d\.\d\d\.\d\d\.)\d{3}(?= [a-z-]+\.jsonl)/g;

function journalsOf(data: string, evening: string): string[] {
  const folder = path.join('evenings', evening);
  const shows = namesIn(path.join(data, folder, 'shows')).map((name) => path.join(folder, 'shows', name));
  return [path.join(folder, 'evening.jsonl'), ...shows]
    .filter((file) => /^[^.].*\.jsonl$/.test(path.basename(file)) && existsSync(path.join(data, file)))
    .map(slashed);
}

/**
 * Returns a function that rewrites a season's id and its shows' names, since a show is found by its name alone.
 * An evening's id ends with its season's, so this also renames the evenings and every reference to them.
 */
function renamer(season: string, fork: string): (text: string) => string {
  const later = (ms: string): string =>
    String((Number(ms) + 1 + (parseInt(fork, 16) % 999)) % 1000).padStart(3, '0');
  return (text) => text.replaceAll(season, fork).replaceAll(SHOWS_MILLISECONDS, later);
}

function copyInto(
  to: string,
  data: string,
  file: string,
  rename: (text: string) => string,
  ...more: object[]
): void {
  const records = readFileSync(path.join(data, file), 'utf8')
    .split('\n')
    .flatMap((line) => unframe(line) ?? []);
  const lines = [...records.map(rename), ...more.map((each) => JSON.stringify(each))];
  writeWhole(path.join(to, rename(file)), lines.map(frame).join(''), PRIVATE);
}

/**
 * Before a take-over replaces a season, moves anything that only this computer has into a separate season.
 * The host can open it there, and it doesn't affect the real season's tables. Returns whether there was anything to move.
 */
export function keepOwnVersion(data: string, mirror: string, season: string): boolean {
  const seasonFile = `seasons/${season}.jsonl`;
  if (!existsSync(path.join(data, seasonFile))) return false;
  const listed = listedIn(mirror);
  // A file that is listed but hasn't arrived yet doesn't count as different.
  const differs = (file: string): boolean =>
    existsSync(path.join(mirror, file))
      ? !continues(readFileSync(path.join(mirror, file), 'utf8'), readFileSync(path.join(data, file), 'utf8'))
      : listed?.includes(file) === false;
  const evenings = namesIn(path.join(data, 'evenings')).filter(
    (id) => id.endsWith(`-${season}`) && journalsOf(data, id).length > 0,
  );
  const apart = evenings.filter((id) => journalsOf(data, id).some(differs));
  if (apart.length === 0 && !differs(seasonFile)) return false;

  // The new id comes from the content, so that retrying after a kill doesn't make a second copy.
  const seed = [seasonFile, ...evenings.slice(-1).flatMap((id) => journalsOf(data, id))].reduce(
    (hash, file) => hash.update(readFileSync(path.join(data, file))),
    createHash('sha256'),
  );
  const rename = renamer(season, seed.digest('hex').slice(0, 10));
  copyInto(data, data, seasonFile, rename, { book: 'season', patch: { name: OWN_VERSION } });
  // A season is listed by its evenings, so it needs one even if only its people differ.
  // Each evening is added and removed by a rename, so that a kill can't leave half of one.
  const passing = path.join(data, PASSING);
  rmSync(passing, { recursive: true, force: true });
  for (const id of apart.length > 0 ? apart : evenings.slice(-1)) {
    const copy = path.join('evenings', rename(id));
    for (const file of journalsOf(data, id)) copyInto(passing, data, file, rename);
    if (!existsSync(path.join(data, copy))) moveFile(path.join(passing, copy), path.join(data, copy));
  }
  for (const id of apart) moveFile(path.join(data, 'evenings', id), path.join(passing, id));
  rmSync(passing, { recursive: true, force: true });
  return true;
}
