import { mapValues } from 'es-toolkit';
import { z } from 'zod';
import type { Args } from '../call';
import { lengthOf, LIMITS } from '../limits';

export const nameSchema = z
  .string()
  .refine(
    (name) => lengthOf(name) <= LIMITS.nameLength,
    `A name has at most ${LIMITS.nameLength} characters.`,
  );

export const scoreSchema = z.int().min(0).max(LIMITS.money);

/** A game extends it with what else its players have. */
export const playerSchema = z.object({
  person: z.string().nullish(),
  playedBy: z.string().optional(),
  name: z.string(),
  score: z.int(),
});

/** A game extends it with what else an undo or a restart should forget. */
export const motionSchema = z.object({
  clock: z.object({ zeroAt: z.number(), seconds: z.int() }).nullable(),
  timers: z.record(z.string(), z.number().optional()),
  keysWaitUntil: z.number(),
});

/** The points for first place, second and so on. */
export const placePointsSchema = z
  .array(z.int().min(0, 'Type whole numbers, such as 3, 2, 1.').max(1000))
  .max(100);

/** The schema of a change to some of these fields. A field that is left out stays as it is, and doesn't take its default. */
export function changesTo<Shape extends Record<string, z.ZodType>>({ shape }: z.ZodObject<Shape>) {
  const optional = mapValues(shape, (field) =>
    (field instanceof z.ZodDefault ? (field.unwrap() as z.ZodType) : field).optional(),
  );
  type Changes = Partial<z.infer<z.ZodObject<Shape>>>;
  return z.strictObject(optional) as unknown as z.ZodType<Changes & Args, Changes & Args>;
}

export const markSchema = z.literal([0, 0.5, 1]);

/** A game extends it for a question that the crowd may type answers to. */
export const markedSchema = z.object({
  /** The show's language when the question was asked, which decides how numbers are read. */
  language: z.string(),
  /** The host's marks for typed answers. Any other answer gets its suggested mark. */
  rulings: z.array(z.object({ gist: z.string(), mark: markSchema })),
});
