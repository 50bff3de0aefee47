import type { Journal } from './journal';
import type { SettingsStore } from './settings-store';

const EVERY_MS = 1000;

export interface DiskWatchNeeds {
  journal(): Journal;
  settings: Pick<SettingsStore, 'failure' | 'catchUp'>;
  /** The names of the files in use that have been saved again. */
  changedFiles(): string[];
  /** The alarm that the console is showing. */
  shownAlarm(): string | null;
  /** Tells the console, with a note if there is one. */
  report(note?: string): void;
}

/** Tries again what could not be saved, and notices files that were changed behind the show's back. */
export class DiskWatch {
  warnings: string[] = [];
  readonly #needs: DiskWatchNeeds;

  constructor(needs: DiskWatchNeeds) {
    this.#needs = needs;
  }

  get alarm(): string | null {
    const { settings } = this.#needs;
    const { failure } = this.#needs.journal();
    if (failure !== undefined)
      return `The show is not being saved: ${failure}. It goes on, and saving resumes by itself. Don't quit.`;
    return settings.failure === undefined ? null : `Settings are not being saved: ${settings.failure}.`;
  }

  start(): void {
    setInterval(() => this.#look(), EVERY_MS);
  }

  #look(): void {
    const needs = this.#needs;
    const shown = needs.shownAlarm();
    needs.journal().catchUp();
    needs.settings.catchUp();
    const warnings = needs
      .changedFiles()
      .map((name) => `${name} has changed since it was loaded. To play the new one, load it under Files.`);
    if (this.alarm === shown && warnings.join() === this.warnings.join()) return;
    this.warnings = warnings;
    needs.report(
      shown !== null && this.alarm === null ? 'Saving has resumed, and nothing was lost.' : undefined,
    );
  }
}
