import { NEW_SEASON, seasonSchema, type Entry, type Season } from '@shared/evening/tables/league';
import type { SeasonPort } from '@shared/desk/services';
import { isDeepStrictEqual } from 'node:util';
import type { Saving } from './stored';
import { StoredJson } from './stored-json';

/** The results of many evenings. They follow the running show, through any undo. */
export class SeasonStore implements SeasonPort {
  readonly #file: StoredJson<Season>;

  constructor(saver: Saving) {
    this.#file = new StoredJson(
      saver,
      { name: 'season.json', title: 'the season', schema: seasonSchema },
      NEW_SEASON,
    );
  }

  get value(): Season {
    return this.#file.value;
  }

  set(season: Season): void {
    if (!isDeepStrictEqual(season, this.value)) this.#file.set(season);
  }

  /** Its rules are kept, and no result. */
  rehearse(): () => void {
    return this.#file.rehearse((now, { entries, evening }) => ({ ...now, entries, evening }));
  }

  /** Replaces one show's result. With no entrants it has none, as after an undo. `isNew` is a result that has just come about. */
  enter(result: Omit<Entry, 'evening'>, isNew: boolean): void {
    const { entries, evening } = this.value;
    const old = entries.find(({ show }) => show === result.show);
    // A new season doesn't take in the finished game that is still on the screens.
    if (!old && (!isNew || result.entrants.length === 0)) return;
    const own = result.entrants.length > 0 ? [{ ...result, evening: old?.evening ?? evening }] : [];
    this.set({
      ...this.value,
      entries: entries.toSpliced(old ? entries.indexOf(old) : entries.length, 1, ...own),
    });
  }
}
