import {
  isOfKind,
  MEDIA_EXTENSIONS,
  MEDIA_KINDS,
  type MediaFiles,
  type MediaKind,
  slotOf,
} from '@shared/formats/media';
import { ALL_SOUNDS } from '@shared/games';
import { formatMegabytes, LIMITS } from '@shared/limits';
import { refuse } from '@shared/refusal';
import { closest, distance } from 'fastest-levenshtein';
import { statSync } from 'node:fs';
import path from 'node:path';
import { causeOf } from '../storage/failures';
import type { Folders } from '../storage/folders';
import { namesIn } from '../storage/disk';
import { emptySlot, mediaIn } from './media-slots';

/** A name this near to a slot's is taken for a slip. */
const MOST_SLIPS = 2;

/** The user's own sounds and pictures. The folders are the truth: a file's name says what it replaces. */
export class MediaLibrary {
  files: Record<MediaKind, MediaFiles> = { sounds: {}, pictures: {}, fonts: {}, clips: {} };
  problems: string[] = [];
  readonly #folders: Folders;
  /** All that the last scan saw. */
  #names: Partial<Record<MediaKind, string[]>> = {};

  constructor(folders: Folders) {
    this.#folders = folders;
    this.scan();
  }

  scan(): void {
    this.files = { sounds: {}, pictures: {}, fonts: {}, clips: {} };
    this.problems = [];
    for (const kind of MEDIA_KINDS) {
      this.#names[kind] = namesIn(this.#folders[kind]);
      for (const name of mediaIn(this.#folders[kind], kind)) this.#consider(kind, name);
    }
  }

  hasSound(name: string): boolean {
    return Object.hasOwn(ALL_SOUNDS, name);
  }

  /** Only what a scan found is ever served. */
  pathOf(pathname: string): string | undefined {
    for (const kind of MEDIA_KINDS) {
      const found = Object.values(this.files[kind]).find(({ url }) => url.split('?')[0] === pathname);
      if (found) return path.join(this.#folders[kind], found.name);
    }
    return undefined;
  }

  restoreOurs(kind: MediaKind, slot: string): void {
    try {
      emptySlot(this.#folders, kind, slot);
    } catch (failure) {
      refuse(`${slot} could not be changed over: ${causeOf(failure)}`);
    } finally {
      this.scan();
    }
  }

  /** Files that replace nothing, each with the likely reason. Unless the slots are `all` there are, only slips count. */
  unused(kind: MediaKind, slots: readonly string[], all: boolean): string[] {
    const names = (this.#names[kind] ?? []).filter((name) => /^[^.].*\.(?!(txt|db|ini)$)\w+$/i.test(name));
    return names.flatMap((name) => {
      const slot = slotOf(path.parse(name).name);
      const inUse = this.files[kind][slot]?.name;
      const unused = (why: string): string => `${name}, in your ${kind} folder, is not used: ${why}.`;
      if (!isOfKind(name, kind)) return unused(`it is not one of ${MEDIA_EXTENSIONS[kind].join(', ')}`);
      if (slots.includes(slot)) return inUse && inUse !== name ? unused(`${inUse} has its place`) : [];
      if (slots.length === 0) return [];
      const nearest = closest(slot, slots);
      if (distance(slot, nearest) <= MOST_SLIPS)
        return unused(`rename it ${nearest}${path.extname(name)} if that was meant`);
      return all ? unused('nothing has that name') : [];
    });
  }

  #consider(kind: MediaKind, name: string): void {
    try {
      const stats = statSync(path.join(this.#folders[kind], name));
      const slot = slotOf(path.parse(name).name);
      if (stats.size > LIMITS.mediaFileBytes) {
        this.problems.push(
          `${name} is over the limit of ${formatMegabytes(LIMITS.mediaFileBytes)}, so ours is used.`,
        );
      } else if (stats.isFile()) {
        const url = `/media/${kind}/${encodeURIComponent(slot)}?${Math.round(stats.mtimeMs)}-${stats.size}`;
        this.files[kind][slot] = { name, url };
      }
    } catch (failure) {
      this.problems.push(`${name} can't be read, as ${causeOf(failure)}. Ours is used.`);
    }
  }
}
