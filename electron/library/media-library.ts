import { closest, distance } from 'fastest-levenshtein';
import { statSync } from 'node:fs';
import path from 'node:path';
import type { Dressing } from '@shared/evening/plan/dressing';
import type { Tonight } from '@shared/evening/tonight';
import {
  isOfKind,
  MEDIA_EXTENSIONS,
  MEDIA_KINDS,
  type MediaFiles,
  type MediaKind,
  slotOf,
} from '@shared/formats/media';
import { ALL_SOUNDS } from '@shared/games';
import { fingerprint } from '@shared/kit/quiz';
import { formatMegabytes, LIMITS } from '@shared/limits';
import { Memo } from '@shared/memo';
import { namesIn } from '../storage/disk';
import { causeOf } from '../storage/failures';
import { type Folders, fullPath } from '../storage/folders';

/** A name this near to a slot's is taken for a slip. */
const MOST_SLIPS = 2;

/** The host's pictures, sounds, fonts and clips, as one evening has them. */
interface OwnMedia {
  files: Record<MediaKind, MediaFiles>;
  /** Where each is, by its address. */
  paths: Map<string, string>;
  problems: string[];
}

/** Finds the file in each slot: the one that the host has chosen for the evening, or else one of that name in the user's folder. */
export class MediaLibrary {
  readonly #folders: Folders;
  readonly #tonight: Tonight;
  readonly #memos = { onAir: new Memo<OwnMedia>(), planned: new Memo<OwnMedia>() };
  /** All that the last scan saw in the user's folders. */
  #names: Partial<Record<MediaKind, string[]>> = {};

  constructor(folders: Folders, tonight: Tonight) {
    this.#folders = folders;
    this.#tonight = tonight;
    this.scan();
  }

  get onAir(): OwnMedia {
    return this.#of(this.#tonight.evening.dressing, this.#memos.onAir);
  }

  /** With whatever is waiting off air. */
  get planned(): OwnMedia {
    return this.#of(this.#tonight.evening.plan.value, this.#memos.planned);
  }

  scan(): void {
    this.#names = Object.fromEntries(MEDIA_KINDS.map((kind) => [kind, namesIn(this.#folders[kind])]));
  }

  hasSound(name: string): boolean {
    return Object.hasOwn(ALL_SOUNDS, name);
  }

  /** Only what fills a slot is ever served. One that waits off air needs its whole address, which only the console has. */
  pathOf({ pathname, search }: URL): string | undefined {
    if (!pathname.startsWith('/media/')) return undefined;
    const onAir = [...this.onAir.paths].find(([url]) => url.split('?')[0] === pathname);
    return this.planned.paths.get(pathname + search) ?? onAir?.[1];
  }

  /**
   * Lists the files that fill no slot, each with the likely reason. If `all` is false, `slots` is incomplete,
   * so an unknown name counts only if it looks like a typo.
   */
  unused(kind: MediaKind, slots: readonly string[], all: boolean): string[] {
    const { media, usesFolders } = this.#tonight.evening.plan.value;
    const names = ((usesFolders && this.#names[kind]) || []).filter((name) =>
      /^[^.].*\.(?!(txt|db|ini)$)\w+$/i.test(name),
    );
    return names.flatMap((name) => {
      const slot = slotOf(path.parse(name).name);
      const inUse = `${kind}/${slot}` in media ? undefined : this.planned.files[kind][slot]?.name;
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

  #of({ media, usesFolders }: Dressing, memo: Memo<OwnMedia>): OwnMedia {
    return memo.of([media, usesFolders, this.#names], () => {
      const own: OwnMedia = {
        files: { sounds: {}, pictures: {}, fonts: {}, clips: {} },
        paths: new Map(),
        problems: [],
      };
      for (const kind of MEDIA_KINDS) {
        const inFolder = ((usesFolders && this.#names[kind]) || [])
          .filter((name) => !name.startsWith('.'))
          .map((name) => [slotOf(path.parse(name).name), path.join(this.#folders[kind], name)] as const);
        const chosen = Object.entries(media)
          .filter(([key]) => key.startsWith(`${kind}/`))
          .map(
            ([key, file]) => [slotOf(key.slice(kind.length)), file && fullPath(this.#folders, file)] as const,
          );
        const fitting = [...inFolder, ...chosen].filter(([, file]) => file === null || isOfKind(file, kind));
        for (const [slot, file] of new Map(fitting)) if (file) consider(own, kind, slot, file);
      }
      return own;
    });
  }
}

function consider({ files, paths, problems }: OwnMedia, kind: MediaKind, slot: string, file: string): void {
  const name = path.basename(file);
  try {
    const stats = statSync(file);
    if (stats.size > LIMITS.mediaFileBytes) {
      problems.push(
        `${name} is over the limit of ${formatMegabytes(LIMITS.mediaFileBytes)}, so ours is used.`,
      );
    } else if (stats.isFile()) {
      const url = `/media/${kind}/${encodeURIComponent(slot)}?${fingerprint(`${file} ${stats.mtimeMs} ${stats.size}`)}`;
      files[kind][slot] = { name, url };
      paths.set(url, file);
    }
  } catch (failure) {
    problems.push(`${name} can't be read, as ${causeOf(failure)}. Ours is used.`);
  }
}
