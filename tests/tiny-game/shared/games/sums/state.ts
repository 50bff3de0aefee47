import { z } from 'zod';
import { motionSchema, playerSchema } from '@shared/kit/schemas';
import type { Mode } from '@shared/kit/seats';

export const MODES = { race: { label: 'First to three', seats: [2, 4], usual: 2 } } satisfies Record<
  string,
  Mode
>;

export const stateSchema = z.object({
  mode: z.literal('race'),
  players: z.array(playerSchema),
  /** How many sums have been answered, or missed. */
  turns: z.int(),
  sum: z.object({ text: z.string(), choices: z.array(z.int()), answer: z.int() }).nullable(),
  clockMs: z.number(),
  live: motionSchema,
});

export type SumsState = z.infer<typeof stateSchema>;
