import type { Saver } from './saver';

const EVERY_MS = 1000;
const LOOKS_BETWEEN_SPARES = 5;

export interface DiskWatchNeeds {
  saver: Pick<Saver, 'alarm' | 'damage' | 'catchUp' | 'refreshSpares'>;
  /** The names of the files in use that have been saved again. */
  changedFiles(): string[];
  /** The alarm that the console is showing. */
  shownAlarm(): string | null;
  /** Tells the console, with a note if there is one. */
  report(note?: string): void;
}

/** Has the saver try again each second, and notices files that were changed behind the show's back. */
export class DiskWatch {
  warnings: string[] = [];
  readonly #needs: DiskWatchNeeds;
  #looks = 0;

  constructor(needs: DiskWatchNeeds) {
    this.#needs = needs;
  }

  start(): Promise<void> {
    setInterval(() => this.#look(), EVERY_MS);
    return this.#needs.saver.refreshSpares();
  }

  #look(): void {
    const needs = this.#needs;
    const { saver } = needs;
    const [shown, damage] = [needs.shownAlarm(), saver.damage];
    saver.catchUp();
    if (++this.#looks % LOOKS_BETWEEN_SPARES === 0) void saver.refreshSpares();

    const warnings = needs
      .changedFiles()
      .map((name) => `${name} has changed since it was loaded. To play the new one, load it under Files.`);
    if (saver.alarm === shown && saver.damage === damage && warnings.join() === this.warnings.join()) return;
    this.warnings = warnings;
    needs.report(
      shown !== null && saver.alarm === null ? 'Saving has resumed, and everything is saved.' : undefined,
    );
  }
}
