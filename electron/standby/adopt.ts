import { existsSync, readFileSync, rmSync, statSync } from 'node:fs';
import path from 'node:path';
import { unionBy, uniq } from 'es-toolkit';
import type { LibraryNotes } from '@shared/desk/settings';
import { plural } from '@shared/kit/money';
import { namesIn } from '../storage/disk';
import { noteOf } from '../storage/lengths';
import { makeFolder } from '../storage/make-folder';
import type { Storage } from '../storage/open';
import { placeInReplaced, REPLACED } from '../storage/set-aside';
import { moveFile } from '../storage/write-whole';
import { factsIn, filesIn, listedIn, MIRROR, seasonsIn } from './mirror';
import { keepOwnVersion, OWN_VERSION } from './own-version';
import { MEDIA_KINDS } from '@shared/formats/media';
import { isCopied } from './listing';

/** The mirror's folder is renamed to this once a take-over can no longer be cancelled. */
const ADOPTING = '.adopting';
/** Files larger than this aren't compared. They are assumed to differ, so both versions are kept. */
const MOST_COMPARED = 8 * 1024 * 1024;

function isSame(a: string, b: string): boolean {
  const { size } = statSync(a);
  return size === statSync(b).size && size <= MOST_COMPARED && readFileSync(a).equals(readFileSync(b));
}

function joined(own: LibraryNotes, theirs: LibraryNotes): LibraryNotes {
  return {
    binned: { ...own.binned, ...theirs.binned },
    presets: unionBy(theirs.presets, own.presets, ({ game, name }) => `${game} ${name}`),
    removed: uniq([...own.removed, ...theirs.removed]),
    mended: { ...own.mended, ...theirs.mended },
    loaders: { ...own.loaders, ...theirs.loaders },
    readings: unionBy(theirs.readings, own.readings, ({ file }) => file),
  };
}

/** Adopts the mirrored evening and makes it the open one. None of this computer's own data is lost. */
export function adoptMirror(storage: Storage): void {
  const { saver, folders } = storage;
  const mirror = path.join(folders.data, MIRROR);
  saver.forgetJournals();
  if (!existsSync(path.join(folders.data, ADOPTING))) {
    if (seasonsIn(mirror).filter((season) => keepOwnVersion(folders.data, mirror, season)).length > 0)
      saver.reportDamage(
        `What this computer did alone is not in this show. It is under Your evenings, in the season "${OWN_VERSION}".`,
      );
    moveFile(mirror, path.join(folders.data, ADOPTING));
  }
  finishAdopting(storage);
}

/** This is also called at start-up, in case the app was killed during a take-over. */
export function finishAdopting({ saver, folders, settings, libraryNotes }: Storage): void {
  const adopting = path.join(folders.data, ADOPTING);
  const facts = factsIn(adopting);
  // Media files go on air by name alone, so move aside any that the main computer didn't have, or the show's look
  // would change.
  const theirs = listedIn(adopting);
  const displaced = MEDIA_KINDS.flatMap((kind) =>
    namesIn(path.join(folders.data, kind)).map((name) => `${kind}/${name}`),
  ).filter(
    (name) =>
      isCopied(name) && theirs?.includes(name) === false && statSync(path.join(folders.data, name)).isFile(),
  );
  for (const name of displaced)
    moveFile(path.join(folders.data, name), placeInReplaced(path.join(folders.data, name)));
  for (const name of filesIn(adopting)) {
    const [from, to] = [path.join(adopting, name), path.join(folders.data, name)];
    if (/^(seasons|evenings)\//.test(name)) rmSync(noteOf(to), { force: true });
    else if (!path.basename(name).startsWith('.') && existsSync(to) && !isSame(from, to)) {
      moveFile(to, placeInReplaced(to));
      displaced.push(name);
    }
    makeFolder(path.dirname(to));
    moveFile(from, to);
  }
  if (displaced.length > 0)
    saver.reportDamage(
      `This computer had ${plural(displaced.length, 'file')} of its own, such as ${displaced[0]}, that would have changed the show. Each has moved into a folder called ${REPLACED}, where it was.`,
    );

  if (facts) {
    const { standby, roleTokens, publicUrl } = settings.value;
    libraryNotes.change(joined(libraryNotes.value, facts.notes));
    settings.update({
      ...facts.preferences,
      evening: facts.evening,
      publicUrl: facts.publicUrl ?? publicUrl,
      roleTokens: { ...roleTokens, ...facts.roleTokens },
      standby: { ...standby, role: 'leads', term: Math.max(standby.term, facts.term) + 1 },
    });
  }
  rmSync(adopting, { recursive: true, force: true });
}
