import { z } from 'zod';
import { MOST_SEATS } from '../../../../kit/seats';
import { LIMITS } from '../../../../limits';
import {
  LEAST_JACKPOT,
  MOST_ADDED,
  MOST_BUZZ_SECONDS,
  MOST_JACKPOT,
  MOST_QUESTIONS,
  MOST_ROUNDS,
  MOST_WHAMMIES,
  USUAL_WHAMMIES,
} from '../counts';
import { ROUND_KINDS, type Round } from '../round-kinds';
import type { ShowId } from '../shows';

const questionCount = z.int().min(1).max(MOST_QUESTIONS);

const roundsSchema = z
  .array(
    z.object({
      kind: z.enum(ROUND_KINDS),
      stakes: z.enum(['low', 'high']),
      questions: questionCount.optional(),
      bySpins: z.boolean().optional(),
    }),
  )
  .min(1)
  .max(MOST_ROUNDS)
  .refine(
    (rounds) => rounds.at(-1)?.kind !== 'questions',
    'The last round earns spins that no round plays. Add one, or change it.',
  );

/** The rules that a host can vary. Each has a default, so a preset from an earlier release stays whole. */
export const optionsSchema = z.object({
  /** Whether each seat is a computer. A missing entry means a person. */
  computers: z.array(z.boolean()).max(MOST_SEATS).default([false, false, false]),
  /** An expert knows as much as a sharp player, and also decides by its chance of winning. */
  skill: z.enum(['easy', 'fair', 'sharp', 'expert']).default('fair'),
  rounds: roundsSchema.default([
    { kind: 'turns', stakes: 'low' },
    { kind: 'questions', stakes: 'low' },
    { kind: 'spins', stakes: 'high' },
  ]),
  questions: questionCount.default(5),
  /** Everyone writes an answer, and then stays or switches. */
  written: z.boolean().default(false),
  whammiesOut: z.int().min(1).max(MOST_WHAMMIES).default(USUAL_WHAMMIES),
  bank: z.boolean().default(true),
  stillSlides: z.boolean().default(false),
  wrappedPrizes: z.boolean().default(false),
  /** The light follows patterns that can be learnt. */
  patterns: z.boolean().default(false),
  /** Gives Press Your Luck the boards and the look of 2019. */
  revival: z.boolean().default(false),
  buzzSeconds: z.int().min(1).max(MOST_BUZZ_SECONDS).default(3),
  /** Where a prize goes when a whammy takes it. */
  lostPrizes: z.enum(['bank', 'stock']).default('bank'),
  /** The level of the questions. 0 means any level. */
  level: z.int().min(0).max(2).default(0),
  roundOneCounts: z.boolean().default(false),

  key: z.enum(['carries', 'returns', 'none']).default('carries'),
  bankQuestion: z.boolean().default(true),
  doubleCountsTwo: z.boolean().default(false),
  cleanStart: z.boolean().default(false),
  addedWhammies: z.int().min(0).max(MOST_ADDED).default(4),
  addingPasses: z.int().min(0).max(MOST_ADDED).default(4),
  /** If set, a round of spins becomes a race to this amount, and spins aren't counted. */
  target: z.int().min(1).max(LIMITS.money).nullable().default(null),
  doublePlay: z.boolean().default(false),
  roundOneDoubles: z.boolean().default(false),
  /** One multiplied spin, for the winner or to break a tie, or the `game` of five stages. */
  bonus: z.enum(['none', 'winner', 'tie-break', 'game']).default('none'),
  /** The bonus game's other amounts are shares of this. */
  jackpot: z.int().min(LEAST_JACKPOT).max(MOST_JACKPOT).default(1_000_000),
  giveBack: z.boolean().default(false),
  spinBoard: z.boolean().default(false),
});

export type Options = z.infer<typeof optionsSchema>;

const OPENING: Round = { kind: 'both', stakes: 'low', bySpins: true };
const CLOSING: Round = { kind: 'both', stakes: 'high' };

/** The two earlier shows have the same options, with other defaults. */
function earlierShow(questions: number, isOriginal: boolean): typeof optionsSchema {
  const { shape } = optionsSchema;
  return optionsSchema.extend({
    rounds: roundsSchema.default([OPENING, CLOSING]),
    questions: questionCount.default(questions),
    bank: z.boolean().default(false),
    key: shape.key.unwrap().default('none'),
    written: z.boolean().default(isOriginal),
    stillSlides: z.boolean().default(isOriginal),
    wrappedPrizes: z.boolean().default(isOriginal),
  });
}

export const OPTIONS_OF: Record<ShowId, typeof optionsSchema> = {
  whammy: optionsSchema,
  'press-your-luck': earlierShow(4, false),
  'second-chance': earlierShow(3, true),
};

/** The rule sets that come with a show, beside its standard one. */
export const PRESETS_OF: Partial<Record<ShowId, { name: string; options: Partial<Options> }[]>> = {
  'press-your-luck': [
    {
      name: 'The 2019 revival',
      options: { revival: true, rounds: [{ ...OPENING, questions: 3 }, CLOSING], bonus: 'game' },
    },
  ],
};
