import { z } from 'zod';
import { lengthOf, LIMITS } from '../limits';

export const nameSchema = z
  .string()
  .refine(
    (name) => lengthOf(name) <= LIMITS.nameLength,
    `A name has at most ${LIMITS.nameLength} characters.`,
  );

export const scoreSchema = z.int().min(0).max(LIMITS.money);

/** A game extends it with what else its players have. */
export const playerSchema = z.object({ name: z.string(), score: z.int() });

/** A game extends it with what else an undo or a restart should forget. */
export const motionSchema = z.object({
  clock: z.object({ zeroAt: z.number(), seconds: z.int() }).nullable(),
  timers: z.record(z.string(), z.number().optional()),
  keysWaitUntil: z.number(),
});
