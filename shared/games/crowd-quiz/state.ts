import { z } from 'zod';
import { bankRefSchema, questionSchema } from '../../kit/quiz';
import { motionSchema } from '../../kit/schemas';
import type { Mode } from '../../kit/seats';
import { OPTION_LIMITS } from './rules/numbers';

export const MODES = { crowd: { label: 'Everyone, on their phones', seats: [0, 0] } } satisfies Record<
  string,
  Mode
>;

export const optionsSchema = z.object({
  questions: z.int().min(OPTION_LIMITS.questions.min).max(OPTION_LIMITS.questions.max).default(10),
  seconds: z.int().min(OPTION_LIMITS.seconds.min).max(OPTION_LIMITS.seconds.max).default(20),
  /** The leaders are shown after each answer, and not only at the end. */
  leaders: z.boolean().default(true),
});

const cardSchema = questionSchema
  .pick({ text: true, choices: true, category: true, exhibit: true, explanation: true, seconds: true })
  .extend({
    /** From 1. */
    answer: z.int(),
    notes: z.string(),
  });

export const stateSchema = z.object({
  mode: z.literal('crowd'),
  players: z.tuple([]),
  options: optionsSchema,
  questionBank: bankRefSchema,
  phase: z.enum(['lobby', 'asking', 'judged', 'leaders', 'over']),
  /** The ids of the questions so far. */
  drawn: z.array(z.string()),
  /** How many there will be. A small bank gives fewer than the options ask for. */
  total: z.int(),
  card: cardSchema.nullable(),
  clockMs: z.number(),
  live: motionSchema,
});

export type QuizState = z.infer<typeof stateSchema>;
export type Options = QuizState['options'];

export function limitMsOf({ card, options }: QuizState): number {
  return (card?.seconds ?? options.seconds) * 1000;
}
