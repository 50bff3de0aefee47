import { existsSync } from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { refuse } from '@shared/refusal';
import { causeOf } from './failures';
import { LineFile } from './line-file';
import { Sequence } from './sequence';
import { unusedName } from './set-aside';
import { SpareCopies } from './spare-copies';
import type { Journal, Saving, Stored } from './stored';
import { StoredJson } from './stored-json';
import { PRIVATE, writeWhole } from './write-whole';

/** Another folder, which stands in for the data folder under the alarm. */
interface Refuge {
  folder: string;
  /** The files that have been copied there, and haven't changed since. */
  copied: WeakSet<Stored>;
  failure?: string;
}

const damageSchema = z.object({ damage: z.array(z.string()).default([]) });

const MOST_NAMED = 5;
/** Everything that is stored goes through here. It knows what is unsaved, tries again, and raises the one alarm. */
export class Saver implements Saving {
  readonly folder: string;
  spares: SpareCopies;
  onLines: Saving['onLines'];
  /** Told when a job has saved one of the host's files. */
  onFile: (() => void) | undefined;
  readonly sequence = new Sequence();
  /** Warnings about files that are left alone for this run. */

  readonly warnings: string[] = [];
  readonly #kept = new Map<string, Stored>();
  /** Why each could not be written. */
  readonly #unsaved = new Map<Stored, string>();

  #refuge: Refuge | undefined;
  readonly #damage: StoredJson<{ damage: string[] }> | undefined;

  constructor(folder: string) {
    this.folder = folder;
    this.spares = new SpareCopies(folder);
    this.#damage = new StoredJson(this, {
      name: 'warnings.json',
      title: 'the warnings',
      version: 1,
      schema: damageSchema,
    });
  }

  get damage(): string[] {
    return this.#damage?.value.damage ?? [];
  }

  /** In words: "the show and the standings". Undefined while everything is saved. */
  get unsaved(): string | undefined {
    const titles = new Set([...this.#unsaved.keys()].map(({ title }) => title));
    return titles.size > 0 ? new Intl.ListFormat('en-GB').format(titles) : undefined;
  }

  /** Why the disk is refusing, while it is. */
  get cause(): string | undefined {
    const [cause] = this.#unsaved.values();
    return cause;
  }

  get alarm(): string | null {
    const { cause } = this;
    if (cause === undefined) return null;
    const refuge = this.#refuge;
    const advice = !refuge
      ? "Don't quit."
      : refuge.failure === undefined
        ? `Meanwhile everything is kept in ${refuge.folder}.`
        : `Nor can ${refuge.folder} be written: ${refuge.failure}. Don't quit.`;
    return `Not saved yet: ${this.unsaved}, as ${cause}. The show goes on, and saving resumes by itself. ${advice}`;
  }

  /** The journals that are open, or complete only in memory. */
  get journals(): Journal[] {
    return [...this.#kept.values(), ...this.#unsaved.keys()].filter((stored) => stored instanceof LineFile);
  }

  /** Call this before other files replace the journals, so that the old ones aren't restored from memory. */
  forgetJournals(): void {
    for (const { file } of this.journals) this.#kept.delete(file);
    this.spares = new SpareCopies(this.folder);
  }

  /** Brings the copies of the host's other files up to date. */
  refreshSpares(): Promise<void> {
    return this.spares.refresh((file) => this.#kept.has(file));
  }

  /** Call it before saying that a job has saved a file. It refuses one that went, with the folder, before it had a copy. */
  async confirm(file: string): Promise<void> {
    this.onFile?.();
    await this.refreshSpares();
    if (!this.spares.holds(file) && !existsSync(file))
      refuse('The file was not saved: its folder went missing just then. Save it again.');
  }

  spareOf(file: string): Buffer | undefined {
    return this.spares.contentOf(file);
  }

  isUnsaved(file: string): boolean {
    return [...this.#unsaved.keys()].some((stored) => stored.file === file);
  }

  reportDamage(text: string): void {
    this.#damage?.set({ damage: [...new Set([...this.damage, text])] });
  }

  dismiss(text: string): void {
    if (this.damage.includes(text))
      this.#damage?.set({ damage: this.damage.filter((each) => each !== text) });
  }

  warn(text: string): void {
    this.warnings.push(text);
  }
  keep(stored: Stored): void {
    this.#kept.set(stored.file, stored);
  }

  /** A file that will change no more is left to the spare copies, once it is saved. */
  release(stored: Stored): void {
    this.#kept.delete(stored.file);
    this.spares.remember(stored.file, Buffer.from(stored.content()));
  }

  save(stored: Stored): void {
    if (this.#kept.has(stored.file)) this.#noticeIfGone(stored);
    this.keep(stored);
    this.#refuge?.copied.delete(stored);
    // Rewriting a large file for each action would slow the show, on a disk that has just said no.
    if (!this.#unsaved.has(stored)) this.#write(stored);
  }

  fail(stored: Stored, failure: unknown): void {
    this.#unsaved.set(stored, causeOf(failure));
  }

  /** Writes whatever is unsaved, or has gone from the disk since. */
  catchUp(): void {
    const kept = [...this.#kept.values()];
    for (const stored of kept) this.#noticeIfGone(stored);

    const spares = this.spares.missing().filter(({ file }) => !this.#kept.has(file));
    for (const stored of new Set([
      ...this.#unsaved.keys(),
      ...kept.filter((each) => !isIntact(each)),
      ...spares,
    ]))
      this.#write(stored);
    const lost = this.spares.takeLost();
    if (lost.length > 0)
      this.reportDamage(
        `Your folder went missing. All is back but what was not held in memory: ${lost.slice(0, MOST_NAMED).join(', ')}${lost.length > MOST_NAMED ? `, and ${lost.length - MOST_NAMED} more` : ''}.`,
      );
    if (this.#unsaved.size > 0) this.#fillRefuge();
  }

  /** Copies everything into a new folder inside this one, and keeps that copy up to date under any alarm. */
  saveElsewhere(parent: string): string {
    const folder = unusedName(path.join(parent, 'Big Board'));
    if ((folder + path.sep).startsWith(path.resolve(this.folder) + path.sep))
      refuse('That is inside the folder that is being copied. Choose another.');
    const refuge: Refuge = {
      folder,
      copied: new WeakSet(),
    };
    const before = this.#refuge;
    this.#refuge = refuge;
    this.#fillRefuge();
    if (refuge.failure === undefined) return folder;
    this.#refuge = before;
    refuse(`Nothing could be saved there: ${refuge.failure}.`);
  }

  /** Starts a rescue if one of the app's own files is missing, since that means that the whole folder has gone. */
  #noticeIfGone(stored: Stored): void {
    if (!this.#unsaved.has(stored) && !existsSync(stored.file)) this.spares.beginRescue();
  }

  #write(stored: Stored): void {
    try {
      if (stored.write) stored.write();
      else writeWhole(stored.file, stored.content(), PRIVATE);
      this.#unsaved.delete(stored);
    } catch (failure) {
      this.fail(stored, failure);
    }
  }

  #fillRefuge(): void {
    const refuge = this.#refuge;
    if (!refuge) return;
    try {
      // If a file is listed twice, the later entry is the up-to-date one.
      const all = new Map(
        [...this.spares.all(), ...this.#unsaved.keys(), ...this.#kept.values()].map((stored) => [
          stored.file,
          stored,
        ]),
      );
      for (const stored of all.values()) {
        const copy = path.join(refuge.folder, path.relative(this.folder, stored.file));
        if (!refuge.copied.has(stored) || !existsSync(copy)) writeWhole(copy, stored.content(), PRIVATE);
        refuge.copied.add(stored);
      }
      refuge.failure = undefined;
    } catch (failure) {
      refuge.failure = causeOf(failure);
    }
  }
}

function isIntact(stored: Stored): boolean {
  return stored.isIntact?.() ?? existsSync(stored.file);
}
