import { groupsOf } from '../lists';
import type { Action } from './actions';
import type { Chord } from './chords';
import { KEYED_SEATS } from './seat-keys';

export interface SheetRow {
  command: string;
  title: string;
  when: string | undefined;
  /** The keys of each variant. A per-player command lists players 1 to 3, and any later player who has keys. */
  keys: (readonly Chord[])[];
}

/** One row for each command, by group: the layout of the key sheet and of the key table in the docs. */
export function keySheet(actions: readonly Action[]): [group: string, rows: SheetRow[]][] {
  return groupsOf(actions, ({ group }) => group).map(([group, members]) => [
    group,
    groupsOf(members, ({ command }) => command).map(([command, variants]) => ({
      command,
      title: variants[0]?.commandTitle ?? command,
      when: variants[0]?.when?.label,
      keys: variants
        .slice(
          0,
          1 +
            Math.max(
              Math.min(variants.length, KEYED_SEATS) - 1,
              variants.findLastIndex(({ keys }) => keys.length > 0),
            ),
        )
        .map(({ keys }) => keys),
    })),
  ]);
}

/** Like `keySheet`, but without the commands that have no key. */
export function keyedRows(actions: readonly Action[]): [group: string, rows: SheetRow[]][] {
  return keySheet(actions)
    .map(([group, rows]): [string, SheetRow[]] => [group, rows.filter(({ keys }) => keys.flat().length > 0)])
    .filter(([, rows]) => rows.length > 0);
}
