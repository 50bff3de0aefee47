import { existsSync, mkdirSync, renameSync, statSync } from 'node:fs';
import path from 'node:path';
import {
  MEDIA_EXTENSIONS,
  MEDIA_KINDS,
  type MediaFiles,
  type MediaKind,
  slotOf,
} from '@shared/formats/media';
import { ALL_SOUNDS } from '@shared/games';
import { formatMegabytes, LIMITS } from '@shared/limits';
import { refuse } from '@shared/refusal';
import { causeOf } from './failures';
import type { Folders } from './folders';
import { namesIn, readLimited } from './library';
import { writeWhole } from './write-whole';

function isOfKind(file: string, kind: MediaKind): boolean {
  return MEDIA_EXTENSIONS[kind].includes(path.extname(file).slice(1).toLowerCase());
}

/** The user's own sounds and pictures. The folders are the truth: a file's name says what it replaces. */
export class MediaLibrary {
  files: Record<MediaKind, MediaFiles> = { sounds: {}, pictures: {} };
  problems: string[] = [];
  readonly #folders: Folders;

  constructor(folders: Folders) {
    this.#folders = folders;
    this.scan();
  }

  scan(): void {
    this.files = { sounds: {}, pictures: {} };
    this.problems = [];
    for (const kind of MEDIA_KINDS) {
      for (const name of namesIn(this.#folders[kind])) this.#consider(kind, name);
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

  /** Copies the file in, so that the show doesn't depend on a memory stick. */
  assign(kind: MediaKind, slot: string, source: string): void {
    const name = path.basename(source);
    if (!isOfKind(source, kind)) refuse(`${name} is not one of: ${MEDIA_EXTENSIONS[kind].join(', ')}.`);
    this.#change(name, () => {
      const bytes = readLimited(source, LIMITS.mediaFileBytes);
      mkdirSync(this.#folders[kind], { recursive: true });
      this.#moveAside(kind, slot);
      writeWhole(path.join(this.#folders[kind], slotOf(slot) + path.extname(source).toLowerCase()), bytes);
    });
  }

  restoreOurs(kind: MediaKind, slot: string): void {
    this.#change(slot, () => this.#moveAside(kind, slot));
  }

  #consider(kind: MediaKind, name: string): void {
    if (!isOfKind(name, kind) || name.startsWith('.')) return;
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

  /** A user's file is never deleted, only moved to `replaced`. */
  #moveAside(kind: MediaKind, slot: string): void {
    const folder = this.#folders[kind];
    const aside = path.join(folder, 'replaced');
    for (const name of namesIn(folder)) {
      if (!isOfKind(name, kind) || slotOf(path.parse(name).name) !== slotOf(slot)) continue;
      mkdirSync(aside, { recursive: true });
      renameSync(
        path.join(folder, name),
        path.join(aside, existsSync(path.join(aside, name)) ? `${Date.now()}-${name}` : name),
      );
    }
  }

  #change(what: string, change: () => void): void {
    try {
      change();
    } catch (failure) {
      refuse(`${what} could not be changed over: ${causeOf(failure)}`);
    } finally {
      this.scan();
    }
  }
}
