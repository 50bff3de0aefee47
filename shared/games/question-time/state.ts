import { z } from 'zod';
import { bankRefSchema, questionSchema } from '../../kit/quiz';
import { motionSchema, playerSchema } from '../../kit/schemas';
import type { Mode } from '../../kit/seats';
import { OPTION_LIMITS, STANDARD_OPTIONS, type Options } from './rules/numbers';

export const MODES = { solo: { label: 'Solo', seats: [1, 1] } } satisfies Record<string, Mode>;

const option = (name: keyof Options): z.ZodDefault<z.ZodInt> =>
  z.int().min(OPTION_LIMITS[name].min).max(OPTION_LIMITS[name].max).default(STANDARD_OPTIONS[name]);

export const optionsSchema = z.object({
  seconds: option('seconds'),
  bonusEvery: option('bonusEvery'),
  arrowTop: option('arrowTop'),
  starScore: option('starScore'),
  verdictSeconds: option('verdictSeconds'),
});

export const loadedSchema = z.object({
  name: z.string(),
  bank: bankRefSchema.unwrap(),
  /** Whether the choices keep the file's order. Most banks have the answer first, so theirs are shuffled. */
  ordered: z.boolean(),
  /** A fingerprint of the questions, from which the code is made. */
  print: z.string(),
});

/** The shipped files are small and aren't stored as banks, so their questions and the asked ids are kept in the state. */
const shippedSchema = loadedSchema.extend({
  bank: z.null(),
  questions: z.array(questionSchema).min(1),
  asked: z.array(z.string()),
});

const sourceSchema = z.union([loadedSchema, shippedSchema]);

/** The progress of a round. */
const tallySchema = z.object({ answered: z.int(), stars: z.int(), arrow: z.int(), bars: z.int() });

const cardSchema = z.object({
  text: z.string(),
  choices: z.array(z.string()),
  /** The right choice, from 1, matching the keys. */
  answer: z.int(),
  bonus: z.boolean(),
  /** Notes that only the host sees. */
  notes: z.string().optional(),
  ...questionSchema.pick({ exhibit: true, explanation: true, seconds: true }).shape,
});

/** The latest answer, with what is needed to rule on it again. */
const rulingSchema = z.object({
  /** True if the host has reversed the ruling at least once. */
  disputed: z.boolean().optional(),
  card: cardSchema,
  /** Null if time ran out. */
  picked: z.int().nullable(),
  right: z.boolean(),
  before: tallySchema,
  points: z.int(),
});

export const stateSchema = z.object({
  mode: z.literal('solo'),
  players: z.tuple([playerSchema]),
  options: optionsSchema,
  sources: z.tuple([sourceSchema, sourceSchema]),
  /** The ids of the questions that this show has drawn. */
  drawn: z.array(z.string()),
  phase: z.enum(['ready', 'asking', 'verdict', 'between', 'over']),
  round: z.literal([1, 2]),
  tally: tallySchema,
  card: cardSchema.nullable(),
  clockMs: z.number(),
  ruling: rulingSchema.nullable(),
  overlay: z.enum(['instructions', 'records']).nullable(),
  live: motionSchema,
});

export type QuestionTimeState = z.infer<typeof stateSchema>;
export type Source = z.infer<typeof sourceSchema>;
export type LoadedSource = z.infer<typeof loadedSchema>;
export type ShippedSource = z.infer<typeof shippedSchema>;
export type Tally = z.infer<typeof tallySchema>;
export type Card = z.infer<typeof cardSchema>;
export type Ruling = z.infer<typeof rulingSchema>;

export const FRESH_TALLY: Tally = { answered: 0, stars: 0, arrow: 0, bars: 0 };

export function oneBankServesBoth([first, second]: QuestionTimeState['sources']): boolean {
  return first.bank !== null && first.bank.id === second.bank?.id;
}

export function limitMsOf({ card, options }: QuestionTimeState): number {
  return (card?.seconds ?? options.seconds) * 1000;
}
