import { getMimeType } from 'hono/utils/mime';
import { readFile } from 'node:fs/promises';
import { LIMITS } from '@shared/limits';
import { modifiedAt } from '../storage/disk';
import { type Folders, mediaPath } from '../storage/folders';
import type { Desktop } from './desktop';
import type { Picture, Tickets } from './tickets';

const MOST_KEPT = 200;

/** Makes questions' pictures small enough for a hall's phones to fetch at once, and for a printed page. */
export class SmallPictures {
  readonly #folders: Folders;
  readonly #tickets: Tickets;
  readonly #desktop: Pick<Desktop, 'shrink'>;
  /** By path and time of change, the oldest first. */
  readonly #made = new Map<string, { picture: Promise<Picture | undefined>; url?: string }>();
  #queue: Promise<unknown> = Promise.resolve();

  constructor(folders: Folders, tickets: Tickets, desktop: Pick<Desktop, 'shrink'>) {
    [this.#folders, this.#tickets, this.#desktop] = [folders, tickets, desktop];
  }

  /** Undefined for one that is missing or damaged. */
  of(stored: string): Promise<Picture | undefined> {
    return this.#entryFor(stored).picture;
  }

  /** The address stays the same while the picture does, so that a phone fetches it once. */
  addressOf(stored: string): string {
    const entry = this.#entryFor(stored);
    return (entry.url ??= this.#tickets.issuePicture(entry.picture));
  }

  #entryFor(stored: string): { picture: Promise<Picture | undefined>; url?: string } {
    const file = mediaPath(this.#folders, stored);
    const key = `${file} ${file && modifiedAt(file)}`;
    const known = this.#made.get(key);
    if (known) return known;
    for (const [oldKey, { url = '' }] of [...this.#made].slice(0, -MOST_KEPT)) {
      this.#tickets.revoke(url);
      this.#made.delete(oldKey);
    }
    // One at a time, since each takes a window.
    const picture = this.#queue.then(() => (file ? this.#make(file) : undefined)).catch(() => undefined);
    this.#queue = picture;
    const entry = { picture };
    this.#made.set(key, entry);
    return entry;
  }

  async #make(file: string): Promise<Picture> {
    const whole = { bytes: await readFile(file), type: getMimeType(file.toLowerCase()) ?? 'image/jpeg' };
    return whole.bytes.length < LIMITS.phonePictureBytes
      ? whole
      : this.#desktop.shrink(whole, LIMITS.phonePictureBytes);
  }
}
