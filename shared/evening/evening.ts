import { z } from 'zod';
import { placingSchema } from '../kit/results';

/** A person, or a team that plays as one. */
export const personSchema = z.object({
  id: z.string(),
  /** No two have the same, so that the host and the audience can tell them apart. */
  name: z.string(),
  color: z.string().regex(/^#[\da-f]{6}$/i),
  team: z.boolean(),
  /** The host put them on the list. Others were only named in a game. */
  listed: z.boolean(),
  /** What their phone holds. */
  code: z.string().nullable(),
  /** Points that the host has added to their standing, or taken off. */
  adjustment: z.int(),
});

/** `show` names its journal, so that a correction replaces it. It has no placings until it is over. */
const playedSchema = z.object({
  show: z.string(),
  title: z.string(),
  placings: z.array(placingSchema.extend({ person: z.string().nullable(), computer: z.boolean() })),
  /** Its scores are money. */
  money: z.boolean().optional(),
  /** The prizes that people hold, by seat, also before it is over. */
  prizes: z
    .array(
      z.object({
        seat: z.int(),
        player: z.string(),
        person: z.string().nullable(),
        name: z.string(),
        value: z.number(),
      }),
    )
    .optional(),
});

export const eveningSchema = z.object({
  people: z.array(personSchema),
  /** The number in the next id. None is used twice. */
  nextId: z.int(),
  /** Who was meant by a name in a seat of a show, oldest first. Undoing a change of name brings the person back. */
  sittings: z.array(z.object({ show: z.string(), seat: z.int(), name: z.string(), person: z.string() })),
  played: z.array(playedSchema),
  /** For first place, second and so on. */
  points: z.array(z.int()),
});

export type Person = z.infer<typeof personSchema>;
export type Played = z.infer<typeof playedSchema>;
export type Evening = z.infer<typeof eveningSchema>;

export const NEW_EVENING: Evening = { people: [], nextId: 1, sittings: [], played: [], points: [3, 2, 1] };
