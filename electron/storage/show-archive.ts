import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { localTime } from '@shared/app/log-export';
import type { Game } from '@shared/engine/game';
import { recordSchema } from '@shared/engine/history';
import { newGame } from '@shared/engine/new-game';
import type { ShowData } from '@shared/engine/show';
import type { Library } from '@shared/formats/files';
import { findGame } from '@shared/games';
import { plural } from '@shared/kit/money';
import type { StoredShow } from '@shared/protocol/views';
import { refuse } from '@shared/refusal';
import { causeOf } from './failures';
import { Journal } from './journal';
import { isLaterVersion, LaterVersion, readJournal, unframe, type Recovered } from './journal-format';
import { parseAs } from './json';
import { namesIn } from './library';
import { setAside } from './set-aside';

/** The name carries the game too, for when the first line is damaged. */
const NAME = /^(\d{4}-\d\d-\d\d) (\d\d)\.(\d\d)\.\d\d\.\d{3} ([a-z-]+)\.jsonl$/;
const MOST_LISTED = 200;

export interface OpenShow {
  data: ShowData;
  /** Call it with the running show, which is what the journal then follows. */
  keep(show: ShowData): Journal;
  /** What the operator should know about how it was read. */
  warning?: string;
}

function describeDamage(
  name: string,
  { damaged, undoKept, show }: Recovered,
  copy: string | undefined,
): string {
  const lines = `${plural(damaged.length, 'line')} could not be read, from line ${damaged[0]}`;
  const recovered = `${plural(show.history.log.length, 'action')} came back${undoKept ? '' : ', but undo starts afresh'}`;
  return `The saved show was damaged: ${lines}. ${recovered}. Check the scores. The file is kept as ${path.basename(copy ?? name)}.`;
}

/** The folder of shows, a journal for each. Nothing in it is ever deleted. */
export class ShowArchive {
  readonly #folder: string;
  readonly #library: Library;

  constructor(folder: string, library: Library) {
    this.#folder = folder;
    this.#library = library;
  }

  /** Oldest first. */
  names(): string[] {
    return namesIn(this.#folder).filter((name) => NAME.test(name));
  }

  create(data: ShowData): OpenShow {
    return { data, keep: (show) => new Journal(this.#unusedFile(data.game), show) };
  }

  /** Refuses a show that can't be opened, leaving its file as it is. */
  open(name: string): OpenShow {
    const file = path.join(this.#folder, name);
    const game =
      findGame(NAME.exec(name)?.[4] ?? '') ?? refuse(`${name} is not a show that this version can open.`);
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
    if (damaged.length === 0 && oldVersion !== undefined)
      return {
        data,
        keep(show) {
          // The release that wrote it can still open the copy.
          setAside(file, `version-${oldVersion}`);
          return new Journal(file, show);
        },
      };
    if (damaged.length === 0)
      return { data, keep: (show) => new Journal(file, show, torn ? undefined : bytes.length) };
    // With no copy made, the damaged file itself is what is kept.
    const copy = setAside(file);
    return {
      data,
      keep: (show) => new Journal(copy ? file : this.#unusedFile(game), show),
      warning: describeDamage(name, recovered, copy),
    };
  }

  /** Newest first, without those in which nothing happened. */
  list(): StoredShow[] {
    return this.names()
      .toReversed()
      .slice(0, MOST_LISTED)
      .flatMap((name) => this.#describe(name) ?? []);
  }

  #describe(name: string): StoredShow | undefined {
    const [, day, hour, minute, id = ''] = NAME.exec(name) ?? [];
    const game = findGame(id);
    const summary = { name, started: `${day} ${hour}:${minute}`, game: game?.title ?? id };
    try {
      const lines = readFileSync(path.join(this.#folder, name), 'utf8').trimEnd().split('\n');
      if (!game || isLaterVersion(lines[0] ?? '', game))
        return { ...summary, contents: 'Saved by a later version' };
      const last = parseAs(recordSchema, unframe(lines.at(-1) ?? ''));
      return lines.length < 2
        ? undefined
        : {
            ...summary,
            contents: `${plural(lines.length - 1, 'action')}${last ? `, ending with: ${last.label}` : ''}`,
          };
    } catch (failure) {
      return { ...summary, contents: `Can't be read: ${causeOf(failure)}` };
    }
  }

  #unusedFile(game: Game): string {
    for (let time = Date.now(); ; time++) {
      const stamp = `${localTime(time).replaceAll(':', '.')}.${String(time % 1000).padStart(3, '0')}`;
      const file = path.join(this.#folder, `${stamp} ${game.id}.jsonl`);
      if (!existsSync(file)) return file;
    }
  }
}
