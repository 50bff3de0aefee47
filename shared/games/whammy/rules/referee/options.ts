import { z } from 'zod';
import { MOST_SEATS } from '../../../../kit/seats';
import { LIMITS } from '../../../../limits';
import { MOST_ADDED, MOST_BUZZ_SECONDS, MOST_QUESTIONS } from '../counts';

/** The rules that a host can vary. Each has a default, so a preset from an earlier release stays whole. */
export const optionsSchema = z.object({
  /** By seat. One that is missing is a person's. */
  computers: z.array(z.boolean()).max(MOST_SEATS).default([false, false, false]),
  skill: z.enum(['easy', 'fair', 'sharp']).default('fair'),
  questions: z.int().min(1).max(MOST_QUESTIONS).default(5),
  buzzSeconds: z.int().min(1).max(MOST_BUZZ_SECONDS).default(3),
  /** Where a prize goes that a whammy takes. */
  lostPrizes: z.enum(['bank', 'stock']).default('bank'),
  /** 0 is any. */
  level: z.int().min(0).max(2).default(0),
  roundOneCounts: z.boolean().default(false),

  key: z.enum(['carries', 'returns', 'none']).default('carries'),
  bankQuestion: z.boolean().default(true),
  doubleCountsTwo: z.boolean().default(false),
  cleanStart: z.boolean().default(false),
  addedWhammies: z.int().min(0).max(MOST_ADDED).default(4),
  addingPasses: z.int().min(0).max(MOST_ADDED).default(4),
  /** Round 3 is a race to this amount, with no spins. */
  target: z.int().min(1).max(LIMITS.money).nullable().default(null),
  doublePlay: z.boolean().default(false),
  roundOneDoubles: z.boolean().default(false),
  bonus: z.enum(['none', 'winner', 'tie-break']).default('none'),
  giveBack: z.boolean().default(false),
  spinBoard: z.boolean().default(false),
});

export type Options = z.infer<typeof optionsSchema>;

export const DEFAULT_OPTIONS: Options = optionsSchema.parse({});
