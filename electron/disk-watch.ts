import type { Director } from './director';
import { changedFiles } from './files/freshness';
import type { FilesHost } from './files/host';
import type { ShowKeeper } from './show-keeper';
import type { SettingsStore } from './storage/settings-store';

const EVERY_MS = 1000;

interface Watched extends FilesHost {
  readonly settings: SettingsStore;
  readonly shows: ShowKeeper;
  readonly director: Director;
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
    const { shows, settings, director } = this.#host;
    const shown = director.broadcast.hostView.alarm;
    shows.journal.catchUp();
    settings.catchUp();
    const warnings = changedFiles(this.#host).map(
      (name) => `${name} has changed since it was loaded. To play the new one, load it under Files.`,
    );
    if (this.alarm === shown && warnings.join() === this.warnings.join()) return;
    this.warnings = warnings;
    director.act((desk) => {
      if (shown !== null && this.alarm === null)
        desk.tell('note', 'Saving has resumed, and nothing was lost.');
    });
  }
}
