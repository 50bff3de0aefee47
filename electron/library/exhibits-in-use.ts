import { createReadStream } from 'node:fs';
import path from 'node:path';
import { finished } from 'node:stream/promises';
import type { Exhibit } from '@shared/kit/exhibit';
import type { ExhibitToTry } from '@shared/protocol/views';
import type { Tickets } from './tickets';
import { banksInUse } from './banks';
import type { FileContext } from './context';

/** Enough for a picture, or for a clip to get going. */
const READ_AHEAD_BYTES = 4 * 1024 * 1024;
const MOST_READ_AHEAD = 100;

/** The pictures and clips that the running show may ask about, before any is shown. */
export class ExhibitsInUse {
  readonly #context: FileContext;
  readonly #tickets: Tickets;
  #banks = '';
  #exhibits: (Exhibit & { file: string })[] = [];
  #offered: ExhibitToTry[] | undefined;

  constructor(context: FileContext, tickets: Tickets) {
    this.#context = context;
    this.#tickets = tickets;
  }

  /** Their addresses work only while the pre-show check is open. */
  get toTry(): ExhibitToTry[] {
    return this.#offered ?? [];
  }

  /** Called after each change. */
  follow(): void {
    const { questions, folders, dispatcher } = this.#context;
    const banks = banksInUse(this.#context).filter((bank) => bank !== null);
    const ids = banks.map(({ id }) => id).join();
    const isOffered = dispatcher.panel === 'pre-show';
    if (ids !== this.#banks || !isOffered) {
      for (const { url } of this.toTry) this.#tickets.revoke(url);
      this.#offered = undefined;
    }
    if (ids !== this.#banks) {
      const all = banks.flatMap((bank) =>
        questions
          .questionsIn(bank)
          .flatMap(({ exhibit }) =>
            exhibit?.file ? { ...exhibit, file: path.join(folders.data, exhibit.file) } : [],
          ),
      );
      this.#banks = ids;
      this.#exhibits = [...new Map(all.map((each) => [`${each.file} ${each.start}`, each])).values()];
      void this.#readAhead();
    }
    if (isOffered)
      this.#offered ??= this.#exhibits.map(({ file, ...exhibit }) => ({
        ...exhibit,
        url: this.#tickets.issue(file),
      }));
  }

  /** No screen may have a file before it is shown, so it is the system's cache that holds them ready. */
  async #readAhead(): Promise<void> {
    for (const { file } of this.#exhibits.slice(0, MOST_READ_AHEAD))
      // The pre-show check reports one that can't be read.
      await finished(createReadStream(file, { end: READ_AHEAD_BYTES }).resume()).catch(() => {});
  }
}
