import { recordsSchema, type StoredRecord, tablesOf, trimmed } from '@shared/evening/tables/records';
import type { GameRecord, RecordTables } from '@shared/kit/results';
import { isDeepStrictEqual } from 'node:util';
import type { Saving } from './stored';
import { StoredJson } from './stored-json';
/** Every game's record tables. They follow the running show, through any undo. */
export class RecordsStore {
  readonly #file: StoredJson<{ records: StoredRecord[] }>;

  constructor(saver: Saving) {
    this.#file = new StoredJson(
      saver,
      { name: 'records.json', title: 'the records', schema: recordsSchema },
      { records: [] },
    );
  }

  rehearse(): () => void {
    return this.#file.rehearse();
  }

  tablesOf(game: string, show: string): RecordTables {
    return tablesOf(this.#file.value.records, game, show);
  }

  /** Replaces those that one show has set. */
  set(game: string, show: string, records: readonly GameRecord[]): void {
    const before = this.#file.value.records;
    const own = records.map((record) => ({ ...record, game, show }));
    if (
      isDeepStrictEqual(
        own,
        before.filter((each) => each.show === show),
      )
    )
      return;
    const after = trimmed([...before.filter((each) => each.show !== show), ...own]);
    if (!isDeepStrictEqual(after, before)) this.#file.set({ records: after });
  }
}
