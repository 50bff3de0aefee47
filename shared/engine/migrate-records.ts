import { freeze, produce } from 'immer';
import { applyChanges, changesBetween, copyOf } from './changes';
import type { ShowRecord } from './history';
import { upgraded, type Migration, type StoredState } from './migration';

/**
 * Rewrites a show's records for the latest version. Each old state is rebuilt and upgraded, and a record
 * becomes the difference between two of them, so undo and redo reach what they reached before.
 */
export function migrateRecords(
  migrations: readonly Migration[],
  first: StoredState,
  records: readonly ShowRecord[],
): ShowRecord[] {
  let old = freeze(first, true);
  let state = upgraded(migrations, old);
  return records.map((record) => {
    const before = state;
    old = produce(old, (draft) => applyChanges(draft, copyOf(record.changes)));
    state = upgraded(migrations, old);
    return { ...record, changes: changesBetween(before, state) };
  });
}
