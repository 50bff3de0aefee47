import { z } from 'zod';
import {
  gameRecordSchema,
  placed,
  placingSchema,
  type Placing,
  type RecordTables,
  type Standing,
} from '../kit/results';
import { groupBy, sum } from '../lists';

const POINTS = [3, 2, 1];
export const RECORDS_KEPT = 10;

/** A finished game. `show` names its journal, so that a correction replaces it and an undo takes it back. */
const playedSchema = z.object({ show: z.string(), title: z.string(), placings: z.array(placingSchema) });

export const eveningSchema = z.object({ players: z.array(z.string()), played: z.array(playedSchema) });

export const recordsSchema = z.object({
  records: z.array(gameRecordSchema.extend({ game: z.string(), show: z.string() })),
});

export type Played = z.infer<typeof playedSchema>;
export type Evening = z.infer<typeof eveningSchema>;

export type StoredRecord = z.infer<typeof recordsSchema>['records'][number];

/** Those who played one game alone, each in turn, are ranked against one another by their best. */
function contestsOf(played: readonly Played[]): Placing[][] {
  const solos = groupBy(
    played.filter(({ placings }) => placings.length === 1),
    ({ title }) => title,
  ).map(([, turns]) => {
    const best = groupBy(
      turns.flatMap(({ placings }) => placings),
      ({ name }) => name,
    );
    return placed(
      best.map(([name, tries]) => ({ name, score: Math.max(...tries.map(({ score }) => score)) })),
    );
  });
  return [...played.map(({ placings }) => placings).filter(({ length }) => length > 1), ...solos];
}

/** Three points for a win, two for second and one for third. Wins break a tie. */
export function standingsOf({ players, played }: Evening): Standing[] {
  const placings = contestsOf(played).flat();
  const totals = [...new Set([...players, ...placings.map(({ name }) => name)])].map((name) => {
    const places = placings.filter((each) => each.name === name).map(({ place }) => place);
    return {
      name,
      points: sum(places.map((place) => POINTS[place - 1] ?? 0)),
      wins: places.filter((place) => place === 1).length,
    };
  });
  const lead = (a: (typeof totals)[number], b: (typeof totals)[number]): number =>
    a.points - b.points || a.wins - b.wins;
  return totals
    .map((total) => ({ ...total, place: 1 + totals.filter((other) => lead(other, total) > 0).length }))
    .toSorted((a, b) => a.place - b.place);
}

/** The top ten of each table. Of equals, the earlier ranks first. */
export function tablesOf(records: readonly StoredRecord[], game: string, show: string | null): RecordTables {
  return Object.fromEntries(
    groupBy(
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
