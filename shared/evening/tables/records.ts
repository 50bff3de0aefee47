import { uniqBy } from 'es-toolkit';
import { ranked, type RecordTables } from '../../kit/results';
import { groupsOf } from '../../lists';
import type { EveningSummary } from '../archive';
import type { Season } from '../season';

const RECORDS_SHOWN = 10;

/** The top ten of each of a game's tables, over every evening on this computer. Of equals, the earlier comes first. */
export function recordTablesOf(
  evenings: readonly EveningSummary[],
  season: Season,
  game: string,
  running: string,
): RecordTables {
  const played = evenings.flatMap(({ shows }) =>
    shows.filter((show) => show.game === game && !show.isStruck),
  );
  // A pack can bring a show back to the computer that has it already.
  const all = uniqBy(played, ({ name }) => name).flatMap((show) =>
    show.seats.flatMap(({ person, name, records = [] }) =>
      records.map((record) => ({
        ...record,
        name: (person && season.nameOf(person)) || name,
        fresh: show.name === running,
      })),
    ),
  );
  return Object.fromEntries(
    groupsOf(all, ({ table }) => table).map(([table, records]) => [
      table,
      ranked(records, ({ merit }) => merit)
        .slice(0, RECORDS_SHOWN)
        .map(({ name, text, fresh }) => ({ name, text, fresh })),
    ]),
  );
}
