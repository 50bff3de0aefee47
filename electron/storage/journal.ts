import type { ShowData } from '@shared/engine/show';
import { writeJournal } from './journal-format';
import { noteLength } from './lengths';
import { LineFile } from './line-file';
import type { Saving } from './stored';

/** One show's file. */
export class Journal extends LineFile {
  readonly #lines: readonly string[];

  /** `bytes` is the size of a file that already holds the whole show. */
  constructor(saver: Saving, file: string, show: ShowData, bytes?: number) {
    super(
      saver,
      { file, title: 'the show', lines: show.history.lines, content: () => writeJournal(show) },
      bytes,
    );
    this.#lines = show.history.lines;
    if (bytes === undefined) saver.save(this);
    else saver.keep(this);
  }

  override write(): void {
    super.write();
    noteLength(this.file, this.#lines.length);
  }
}
