import { localTime } from '@shared/evening/tables/csv';
import type { Game } from '@shared/engine/game';
import { newGame } from '@shared/engine/new-game';
import type { ShowData } from '@shared/engine/show';
import type { Library } from '@shared/formats/files';
import { findGame } from '@shared/games';
import { plural } from '@shared/kit/money';
import { refuse } from '@shared/refusal';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { causeOf } from './failures';
import { Journal } from './journal';
import { LaterVersion, readJournal, type Recovered } from './journal-format';
import { notedLength } from './lengths';
import { namesIn } from './disk';
import { setAside } from './set-aside';
import type { Saving } from './stored';

/** The name carries the game too, for when the first line is damaged. */
export const SHOW_NAME = /^(\d{4}-\d\d-\d\d) (\d\d)\.(\d\d)\.\d\d\.\d{3} ([a-z-]+)\.jsonl$/;

export interface OpenShow {
  data: ShowData;
  /** Call it with the running show, which is what the journal then follows. */
  keep(show: ShowData): Journal;
  isDamaged?: boolean;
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

/** The folder of shows, a journal for each. Nothing in it is ever deleted. */
export class ShowArchive {
  readonly #folder: string;
  readonly #library: Library;
  readonly #saver: Saving;

  constructor(saver: Saving, library: Library) {
    this.#saver = saver;
    this.#folder = path.join(saver.folder, 'shows');
    this.#library = library;
  }

  /** Oldest first. */
  names(): string[] {
    return namesIn(this.#folder).filter((name) => SHOW_NAME.test(name));
  }

  create(data: ShowData): OpenShow {
    return { data, keep: (show) => new Journal(this.#saver, this.#unusedFile(data.game), show) };
  }

  /** Refuses a show that can't be opened, leaving its file as it is. */
  open(name: string): OpenShow {
    const file = path.join(this.#folder, name);
    const game =
      findGame(SHOW_NAME.exec(name)?.[4] ?? '') ??
      refuse(`${name} is not a show that this version can open.`);
    let bytes: Buffer;
    let recovered: Recovered;
    try {
      bytes = readFileSync(file);
      recovered = readJournal(bytes.toString(), game, () => newGame(game, { library: this.#library }));
    } catch (failure) {
      const cause =
        failure instanceof LaterVersion ? 'a later version of Big Board saved it' : causeOf(failure);
      refuse(`The show ${name} was left as it is, and not opened: ${cause}.`);
    }

    const { show: data, torn, damaged, oldVersion } = recovered;
    const saver = this.#saver;
    const gone = notedLength(file) - data.history.lines.length;

    if (damaged.length === 0 && gone <= 0)
      return {
        data,
        keep(show) {
          // The release that wrote it can still open the copy.
          if (oldVersion !== undefined) setAside(file, `version-${oldVersion}`);
          return new Journal(saver, file, show, torn || oldVersion !== undefined ? undefined : bytes.length);
        },
      };

    return {
      data,
      isDamaged: true,
      keep: (show) => {
        // With no copy made, the damaged file itself is what is kept.
        const copy = setAside(file);
        const what = damaged.length > 0 ? describeDamage(recovered) : describeCut(recovered, gone);
        saver.reportDamage(`${what} Check the scores. The file is kept as ${path.basename(copy ?? name)}.`);
        return new Journal(saver, copy ? file : this.#unusedFile(game), show);
      },
    };
  }

  #unusedFile(game: Game): string {
    for (let time = Date.now(); ; time++) {
      const stamp = `${localTime(time).replaceAll(':', '.')}.${String(time % 1000).padStart(3, '0')}`;
      const file = path.join(this.#folder, `${stamp} ${game.id}.jsonl`);
      if (!existsSync(file)) return file;
    }
  }
}
