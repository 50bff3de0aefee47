import { mapKeys, pick, without } from 'es-toolkit';
import {
  closeSync,
  existsSync,
  fsyncSync,
  openSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
} from 'node:fs';
import path from 'node:path';
import { SETTINGS } from '@shared/desk/settings';
import { findGame } from '@shared/games';
import type { Keymap } from '@shared/input/keymap';
import { fieldsIn } from '@shared/protocol/preferences';
import { equipmentSchema } from '@shared/protocol/production';
import { diskLibrary, namesIn } from '../storage/disk';
import { DiskArchive } from '../storage/disk-archive';
import { causeOf } from '../storage/failures';
import type { Folders } from '../storage/folders';
import { makeFolder } from '../storage/make-folder';
import { openStorage, SETTINGS_FILE } from '../storage/open';
import { realOutside } from '../storage/outside';
import { unusedName } from '../storage/set-aside';
import { readLeniently } from '../storage/stored-json';
import { moveFile } from '../storage/write-whole';
import { writeEvenings } from './evenings';
import { readOldCrowd } from './old-crowd';
import { OLD_NAMES, readOldFiles } from './old-files';
import { ownPathFrom } from './paths';
import { OldPeople } from './people';

/** The new files are written to `.upgrading`, which is renamed to `.upgraded` once they are complete. */
const [UNFINISHED, FINISHED] = ['.upgrading', '.upgraded'];
const KEPT = 'before-upgrade';

/** The upgrade could not be finished, and nothing has been lost. */
export class UpgradeFailed extends Error {}

function settingsVersionIn(folder: string): number | undefined {
  const file = path.join(folder, SETTINGS_FILE.name);
  return existsSync(file) ? readLeniently(readFileSync(file, 'utf8')).version : undefined;
}

function isOld(folder: string): boolean {
  const version = settingsVersionIn(folder) ?? 0;
  // An earlier release that is started in an upgraded folder leaves files of its own, which are no reason to begin again.
  if (version > 1 && namesIn(path.join(folder, 'seasons')).length > 0) return false;
  return (
    version === 1 ||
    (version <= SETTINGS_FILE.version && OLD_NAMES.some((name) => existsSync(path.join(folder, name))))
  );
}

function flushAll(folder: string): void {
  for (const entry of readdirSync(folder, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile()) continue;
    const handle = openSync(path.join(entry.parentPath, entry.name), 'r+');
    fsyncSync(handle);
    closeSync(handle);
  }
}

/** Sister games had keys of their own, and now share them. Where they differ, the family's first game keeps its own. */
function keysByFamily(keys: Keymap): Keymap {
  const moved = mapKeys(keys, (_chords, name) =>
    name.replace(/^[^/]+/, (scope) => findGame(scope)?.family ?? scope),
  );
  return { ...moved, ...pick(keys, Object.keys(moved)) };
}

/** Reads the old files, changes none of them, and writes the new ones into another folder. */
function writeNewFiles(folders: Folders, into: string): void {
  const damage: string[] = [];
  const [old, crowd] = [readOldFiles(folders.data, damage), readOldCrowd(folders.data, damage)];
  const { saver, settings, libraryNotes } = openStorage({ ...folders, data: into });
  const library = diskLibrary(folders.shippedData);
  const archive = new DiskArchive(
    { saver, libraryNotes },
    library,
    realOutside(undefined, { questionsIn: () => [] }),
  );
  const evening = writeEvenings(archive, { folders, old, crowd, people: new OldPeople(old, crowd), damage });

  const hasLinks = existsSync(path.join(folders.data, 'links.json'));
  settings.update({
    ...fieldsIn(SETTINGS.fields, old.settings),
    ...(hasLinks && fieldsIn(equipmentSchema, old.links)),
    token: old.settings.token || undefined,
    keys: keysByFamily(old.settings.keys),
    evening,
  });
  const { presets, readings } = old.settings;
  libraryNotes.change({
    presets,
    readings: readings.map((each) => ({ ...each, file: ownPathFrom(folders, each.file) })),
  });
  for (const text of [
    ...old.warnings.damage,
    ...damage.map((each) => `${each} The file is kept in the folder ${KEPT}.`),
  ])
    saver.reportDamage(text);
  if (saver.cause) throw new Error(saver.cause);
  flushAll(into);
}

function move(from: string, to: string): void {
  if (existsSync(from)) moveFile(from, to);
}

/** Moves the old files aside, and the new ones into their place. After a kill it goes on from where it had got to. */
function swapIn(folder: string): void {
  const finished = path.join(folder, FINISHED);
  const kept = path.join(finished, KEPT);

  for (const name of OLD_NAMES) move(path.join(folder, name), path.join(kept, name));
  for (const name of without(namesIn(finished), KEPT)) {
    const [fresh, there] = [path.join(finished, name), path.join(folder, name)];
    if (statSync(fresh).isDirectory()) {
      makeFolder(there);
      for (const each of namesIn(fresh)) move(path.join(fresh, each), path.join(there, each));
    } else {
      move(there, path.join(kept, name));
      move(fresh, there);
    }
  }
  move(kept, unusedName(path.join(folder, KEPT)));
  rmSync(finished, { recursive: true });
}

/** Brings a folder of any earlier release up to this version, and keeps its old files. It does nothing to one that is up to date. */
export function upgrade(folders: Folders): void {
  const { data } = folders;
  const [unfinished, finished] = [path.join(data, UNFINISHED), path.join(data, FINISHED)];
  try {
    if (isOld(data) && !existsSync(finished)) {
      rmSync(unfinished, { recursive: true, force: true });
      makeFolder(path.join(unfinished, KEPT));
      writeNewFiles(folders, unfinished);
      moveFile(unfinished, finished);
    }
    if (existsSync(finished)) swapIn(data);
  } catch (failure) {
    rmSync(unfinished, { recursive: true, force: true });
    throw new UpgradeFailed(
      `Big Board could not upgrade your folder, ${data}, as ${causeOf(failure)}. Nothing is lost. Mend that, and start it again.`,
      { cause: failure },
    );
  }
}
