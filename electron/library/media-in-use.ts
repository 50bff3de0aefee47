import { uniq } from 'es-toolkit';
import { createReadStream } from 'node:fs';
import { finished } from 'node:stream/promises';
import type { QuestionMedia } from '@shared/kit/question-media';
import { Memo } from '@shared/memo';
import type { MediaToTry } from '@shared/protocol/views';
import { mediaPath } from '../storage/folders';
import { banksInUse } from './banks';
import type { FileContext } from './context';
import type { Preparation } from './preparation';
import type { Tickets } from './tickets';

/** Enough for a picture, or for a clip to get going. */
const READ_AHEAD_BYTES = 4 * 1024 * 1024;
const MOST_READ_AHEAD = 100;

type Located = QuestionMedia & { file: string };

/** The pictures and clips that the running show may ask about, and those of the items to come, before any is shown. */
export class MediaInUse {
  readonly #context: FileContext;
  readonly #tickets: Tickets;
  readonly #preparation: Preparation;
  readonly #ofShow = new Memo<Located[]>();
  /** By the file and where its clip starts. */
  readonly #offered = new Map<string, MediaToTry>();

  constructor(context: FileContext, tickets: Tickets, preparation: Preparation) {
    this.#context = context;
    this.#tickets = tickets;
    this.#preparation = preparation;
  }

  /** Their addresses work only while the pre-show check is open. */
  get toTry(): MediaToTry[] {
    return [...this.#offered.values()];
  }

  /** Called after each change. */
  follow(): void {
    const { questions, dispatcher } = this.#context;
    const banks = banksInUse(this.#context).filter((bank) => bank !== null);
    const ofShow = this.#ofShow.of(
      banks.map(({ id }) => id),
      () => {
        const all = this.#located(
          banks.flatMap((bank) => questions.questionsIn(bank).flatMap(({ exhibit }) => exhibit ?? [])),
        );
        void readAhead(all);
        return all;
      },
    );
    const all =
      dispatcher.panel === 'pre-show' ? [...ofShow, ...this.#located(this.#preparation.mediaFiles)] : [];
    const wanted = new Map(all.map((each) => [`${each.file} ${each.start}`, each]));
    for (const [key, { url }] of this.#offered)
      if (!wanted.has(key) && this.#offered.delete(key)) this.#tickets.revoke(url);
    for (const [key, { file, ...exhibit }] of wanted)
      if (!this.#offered.has(key)) this.#offered.set(key, { ...exhibit, url: this.#tickets.issue(file) });
  }

  #located(mediaFiles: readonly QuestionMedia[]): Located[] {
    return mediaFiles.flatMap((exhibit) => {
      const file = mediaPath(this.#context.folders, exhibit.file);
      return file ? { ...exhibit, file } : [];
    });
  }
}

/** Warms the system's file cache, since no screen may be sent a file before it is shown. */
async function readAhead(mediaFiles: readonly Located[]): Promise<void> {
  for (const file of uniq(mediaFiles.map((each) => each.file)).slice(0, MOST_READ_AHEAD))
    // The pre-show check reports one that can't be read.
    await finished(createReadStream(file, { end: READ_AHEAD_BYTES }).resume()).catch(() => {});
}
