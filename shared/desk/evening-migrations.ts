import { z } from 'zod';
import { NEW_EVENING } from '../evening/evening';
import { withList } from '../evening/people/people';
import { seatPeople } from '../evening/people/seating';

const version1 = z.object({
  players: z.array(z.string()),
  played: z.array(
    z.object({
      show: z.string(),
      title: z.string(),
      placings: z.array(z.object({ name: z.string(), score: z.number(), place: z.int() })),
    }),
  ),
});

/** Names become people. One that differs only in its case is the same person, unless both were in one list or game. */
function toVersion2(fields: Record<string, unknown>): Record<string, unknown> {
  const { data } = version1.safeParse(fields);
  if (!data) return fields;

  let evening = withList(NEW_EVENING, data.players);
  for (const { show, title, placings: old } of data.played) {
    const seating = seatPeople(
      evening,
      show,
      old.map(({ name }) => ({ name, human: true })),
    );
    const placings = old.map((placing, index) => ({
      ...placing,
      person: seating.seated[index] ?? null,
      computer: false,
    }));
    evening = { ...seating.evening, played: [...evening.played, { show, title, placings }] };
  }
  return evening;
}

export const EVENING_MIGRATIONS = [toVersion2];
