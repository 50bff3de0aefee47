import { z } from 'zod';
import { gameRecordSchema, type RecordTables } from '../../kit/results';
import { groupsOf } from '../../lists';

export const RECORDS_KEPT = 10;

export const recordsSchema = z.object({
  records: z.array(gameRecordSchema.extend({ game: z.string(), show: z.string() })),
});

export type StoredRecord = z.infer<typeof recordsSchema>['records'][number];

/** The top ten of each table. Of equals, the earlier ranks first. */
export function tablesOf(records: readonly StoredRecord[], game: string, show: string | null): RecordTables {
  return Object.fromEntries(
    groupsOf(
      records.filter((each) => each.game === game),
      ({ table }) => table,
    ).map(([table, all]) => [
      table,
      all
        .toSorted((a, b) => b.merit - a.merit)
        .slice(0, RECORDS_KEPT)
        .map((each) => ({ name: each.name, text: each.text, fresh: each.show === show })),
    ]),
  );
}

/** Twice what is shown, so that a record which is undone lets the one that it pushed out come back. */
export function trimmed(records: StoredRecord[]): StoredRecord[] {
  const kept = groupsOf(records, ({ game, table }) => `${game}/${table}`).flatMap(([, all]) =>
    all.toSorted((a, b) => b.merit - a.merit).slice(0, 2 * RECORDS_KEPT),
  );
  return records.filter((record) => kept.includes(record));
}
