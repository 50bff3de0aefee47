import type { ShowLoop } from '../show/show-loop';
import { changedFiles } from '../files/freshness';
import type { FilesHost } from '../files/host';
import type { ShowManager } from '../show/show-manager';
import type { SettingsStore } from './settings-store';

const EVERY_MS = 1000;

interface Watched extends FilesHost {
  readonly settings: SettingsStore;
  readonly shows: ShowManager;
  readonly loop: ShowLoop;
}

/** Tries again what could not be saved, and notices files that were changed behind the show's back. */
export class DiskWatch {
  warnings: string[] = [];
  readonly #host: Watched;

  constructor(host: Watched) {
    this.#host = host;
    setInterval(() => this.#look(), EVERY_MS);
  }

  get alarm(): string | null {
    const { shows, settings } = this.#host;
    const { failure } = shows.journal;
    if (failure !== undefined)
      return `The show is not being saved: ${failure}. It goes on, and saving resumes by itself. Don't quit.`;
    return settings.failure === undefined ? null : `Settings are not being saved: ${settings.failure}.`;
  }

  #look(): void {
    const { shows, settings, loop } = this.#host;
    const shown = loop.broadcast.hostView.alarm;
    shows.journal.catchUp();
    settings.catchUp();
    const warnings = changedFiles(this.#host).map(
      (name) => `${name} has changed since it was loaded. To play the new one, load it under Files.`,
    );
    if (this.alarm === shown && warnings.join() === this.warnings.join()) return;
    this.warnings = warnings;
    loop.act((dispatcher) => {
      if (shown !== null && this.alarm === null)
        dispatcher.tell('note', 'Saving has resumed, and nothing was lost.');
    });
  }
}
