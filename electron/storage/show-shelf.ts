import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { Game } from '@shared/engine/game';
import { newGame } from '@shared/engine/new-game';
import { atRestOf, type ShowData } from '@shared/engine/show-data';
import type { KeptShow, ShowShelf } from '@shared/evening/evening';
import { localTime } from '@shared/evening/tables/csv';
import type { FileSource } from '@shared/formats/files';
import { findGame } from '@shared/games';
import { plural } from '@shared/kit/money';
import { refuse } from '@shared/refusal';
import { namesIn } from './disk';
import { causeOf } from './failures';
import { headerOf, LaterVersion, readJournal, type Recovered } from './journal-format';
import { notedLength } from './lengths';
import { LineFile } from './line-file';
import { setAside } from './set-aside';
import type { Saving } from './stored';

/** The name carries the game too, for when the first line is damaged. */
export const SHOW_NAME = /^(\d{4}-\d\d-\d\d) (\d\d)\.(\d\d)\.\d\d\.\d{3} ([a-z-]+)\.jsonl$/;

/** When a show began, by its name. */
export function startOf(name: string): number {
  return Date.parse(name.replace(/^(\S+) (\d\d)\.(\d\d)\.(\S+) .*/, '$1T$2:$3:$4')) || 0;
}

export function gameOf(name: string): Game | undefined {
  return findGame(SHOW_NAME.exec(name)?.[4] ?? '');
}

function describeCut({ show }: Recovered, gone: number): string {
  const last = show.history.log.at(-1)?.label;
  return `The end of the saved show is missing: ${plural(gone, 'line')}. It has resumed ${last ? `after "${last}"` : 'from its start'}.`;
}

function describeDamage({ damaged, undoKept, show }: Recovered): string {
  const lines = `${plural(damaged.length, 'line')} could not be read, from line ${damaged[0]}`;
  const recovered = `${plural(show.history.log.length, 'action')} came back${undoKept ? '' : ', but undo starts afresh'}`;
  return `The saved show was damaged: ${lines}. ${recovered}.`;
}

/** Reads a show's file, and says what is wrong with it, if anything. It refuses one that can't be opened. */
export function readShow(
  file: string,
  library: FileSource,
  linesOwed = notedLength(file),
): Recovered & { bytes: number; damage?: string } {
  const name = path.basename(file);
  const game = gameOf(name) ?? refuse(`${name} is not a show that this version can open.`);
  try {
    const bytes = readFileSync(file);
    const recovered = readJournal(bytes.toString(), game, () => newGame(game, { library }));
    const gone = linesOwed - recovered.show.history.lines.length;
    const damage =
      recovered.damaged.length > 0
        ? describeDamage(recovered)
        : gone > 0
          ? describeCut(recovered, gone)
          : undefined;
    return { ...recovered, bytes: bytes.length, damage };
  } catch (failure) {
    const cause =
      failure instanceof LaterVersion ? 'a later version of Big Board saved it' : causeOf(failure);
    refuse(`The show ${name} was left as it is, and not opened: ${cause}.`);
  }
}

let latestStart = 0;

/** One evening's folder of shows, with a journal for each. Nothing in it is ever deleted. */
export class DiskShelf implements ShowShelf {
  readonly #folder: string;
  readonly #library: FileSource;
  readonly #saver: Saving;
  /** Shows that were left while the disk was refusing them, and so are whole only here. */
  readonly #unsaved = new Map<string, { data: ShowData; journal: LineFile }>();

  constructor(saver: Saving, folder: string, library: FileSource) {
    this.#saver = saver;
    this.#folder = folder;
    this.#library = library;
  }

  /** Oldest first. */
  names(): string[] {
    return namesIn(this.#folder).filter((name) => SHOW_NAME.test(name));
  }

  begin(data: ShowData, name = this.#unusedName(data.game)): KeptShow {
    return this.#kept(name, data, this.#journalOf(name, data));
  }

  resume(name: string): KeptShow {
    const held = this.#unsaved.get(name);
    if (held) return this.#kept(name, held.data, held.journal);

    const file = path.join(this.#folder, name);
    const { show: data, torn, bytes, damage } = readShow(file, this.#library);
    if (damage) {
      const copy = setAside(file) ?? refuse(`${name} is damaged, and the disk has no room for a copy of it.`);
      this.#saver.reportDamage(`${damage} Check the scores. The file is kept as ${path.basename(copy)}.`);
    }
    return {
      ...this.#kept(name, data, this.#journalOf(name, data, torn || damage ? undefined : bytes)),
      isDamaged: damage !== undefined,
    };
  }

  read(name: string): ShowData {
    return this.#unsaved.get(name)?.data ?? readShow(path.join(this.#folder, name), this.#library).show;
  }

  #journalOf(name: string, data: ShowData, bytes?: number): LineFile {
    const source = {
      file: path.join(this.#folder, name),
      title: 'the show',
      header: headerOf(data),
      lines: data.history.lines,
    };
    return new LineFile(this.#saver, source, bytes);
  }

  #kept(name: string, data: ShowData, journal: LineFile): KeptShow {
    this.#unsaved.delete(name);
    this.#saver.keep(journal);
    return {
      name,
      data,
      save: () => journal.save(),
      close: (show) => {
        if (journal.bytes === undefined) this.#unsaved.set(name, { data: atRestOf(show), journal });
        this.#saver.release(journal);
      },
    };
  }

  #unusedName(game: Game): string {
    for (;;) {
      latestStart = Math.max(latestStart + 1, Date.now());
      const stamp = `${localTime(latestStart).replaceAll(':', '.')}.${String(latestStart % 1000).padStart(3, '0')}`;
      const name = `${stamp} ${game.id}.jsonl`;
      if (!existsSync(path.join(this.#folder, name))) return name;
    }
  }
}
