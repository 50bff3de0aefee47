import { existsSync } from 'node:fs';
import path from 'node:path';
import type { ShowData } from '@shared/engine/show-data';
import type { Evening } from '@shared/evening/evening';
import { filesFor, keyOfFiles } from '@shared/evening/plan/files';
import type { LoadedFile } from '@shared/evening/play/play';
import { fileName, sniff } from '@shared/formats/files';
import { LIMITS } from '@shared/limits';
import { groupsOf } from '@shared/lists';
import { type FileRef, ownPath } from '@shared/protocol/order';
import { attempt, refuse } from '@shared/refusal';
import { DISK, findInAnyCase } from '../storage/disk';
import { type Folders, fullPath, storedPath } from '../storage/folders';
import type { OldFiles } from './old-files';
import { loadedFileFrom } from './paths';

interface Sources {
  folders: Folders;
  old: OldFiles;
}

/** The host's own files that a show has, each with where the old release noted that it came from. */
function filesOfShow(
  { folders, old: { settings } }: Sources,
  { game, state }: ShowData,
): { ref: FileRef; loaded?: LoadedFile }[] {
  const inUse = groupsOf(game.files?.inUse(state) ?? [], ({ name }) => name);
  return inUse.flatMap(([name, uses]) => {
    const known = settings.fileTimes.findLast(
      (each) =>
        (each.game ?? game.id) === game.id && fileName(each.file).toLowerCase() === name.toLowerCase(),
    );
    if (known?.lent || (!known && existsSync(path.join(folders.shippedData, name)))) return [];
    const warning = settings.fileWarnings.find((each) => each.name === name)?.text;
    const loaded = known && { ...loadedFileFrom(folders, known), warning };
    const inBoards = findInAnyCase(folders.boards, name);
    const stored = ownPath.safeParse(loaded?.kept).data ?? (inBoards ? storedPath(folders, inBoards) : name);
    const kind = sniff(fullPath(folders, stored), DISK, game.files?.formats ?? [])?.kind;
    const { round } = (uses.length === 1 && uses[0]?.options) || {};
    return {
      loaded,
      ref: { path: stored, options: round === undefined ? {} : { round }, kind, game: game.id },
    };
  });
}

/**
 * Each game used to pass its files from show to show, and the questions that were loaded last went to any game that
 * had none. Tonight's plan now names all those. `latest` are the names of each game's last show.
 */
export function keepGamesFiles(
  sources: Sources,
  evenings: readonly Evening[],
  latest: readonly string[],
): void {
  const { folders, old } = sources;
  const { lastQuestions } = old.settings;
  const lent = lastQuestions && ownPath.safeParse(loadedFileFrom(folders, lastQuestions.source).kept).data;
  const files: FileRef[] = lent ? [{ path: lent, options: {}, kind: 'questions' }] : [];
  for (const name of latest) {
    const evening = evenings.find(({ play }) => play.value.shows.has(name));
    // A show that can't be read has been reported already.
    attempt(() => {
      const show = (evening ?? refuse('There is no such show.')).parts.shelf.read(name);
      const own = filesOfShow(sources, show);
      const { game, state } = show;
      files.push(...own.flatMap(({ ref }) => (ref.path === lent ? [] : ref)));
      const defaults = game.files?.defaults && findInAnyCase(folders.data, game.files.defaults);
      const wanted = [
        ...(defaults ? [{ path: storedPath(folders, defaults), options: {} }] : []),
        ...filesFor(game, files),
      ];
      // With this key the next show takes its files from this one, even those whose originals have gone.
      const lacksLent =
        Boolean(lent) && game.files?.questions?.banks(state).every((bank) => bank === null) === true;
      const ofDefaults = old.settings.fileTimes.filter(
        (each) => fileName(each.file) === (defaults && fileName(defaults)),
      );
      const loaded = [
        ...ofDefaults.slice(-1).map((each) => loadedFileFrom(folders, each)),
        ...own.flatMap((each) => each.loaded ?? []),
      ];
      evening?.changeShow(name, { material: { key: lacksLent ? '' : keyOfFiles(wanted), loaded } });
    });
  }
  evenings.at(-1)?.plan.change({ files: files.slice(-LIMITS.eveningFiles) });
}
