import { z } from 'zod';
import { POLL_FORMS, QUESTION_WORTH } from '../../kit/poll';
import { bankRefSchema, questionSchema } from '../../kit/quiz';
import { markedSchema, markSchema, motionSchema } from '../../kit/schemas';
import type { Mode } from '../../kit/seats';
import { MOST_IN_SCRIPT, OPTION_LIMITS } from './rules/numbers';

export const MODES = { crowd: { label: 'Everyone, on their phones', seats: [0, 0] } } satisfies Record<
  string,
  Mode
>;

export const optionsSchema = z.object({
  questions: z.int().min(OPTION_LIMITS.questions.min).max(OPTION_LIMITS.questions.max).default(10),
  seconds: z.int().min(OPTION_LIMITS.seconds.min).max(OPTION_LIMITS.seconds.max).default(20),
  /** The leaders are shown after each answer, and not only at the end. */
  leaders: z.boolean().default(true),
  pace: z.enum(['questions', 'rounds']).default('questions'),
  /** The points for a question that has none in its file. */
  points: z.int().min(OPTION_LIMITS.points.min).max(OPTION_LIMITS.points.max).default(QUESTION_WORTH),
  jokers: z.boolean().default(false),
  /** The rounds that are worth double, from 1. */
  doubles: z.array(z.int().min(1)).max(MOST_IN_SCRIPT).default([]),
  /** Runs the quiz by itself after the first key. It applies only when the pace is question by question. */
  auto: z.boolean().default(false),
});

/** A question as the quiz asks it. */
const cardSchema = questionSchema
  .pick({
    text: true,
    choices: true,
    category: true,
    exhibit: true,
    explanation: true,
    seconds: true,
    points: true,
  })
  .extend({
    /** The id of the question in the bank. */
    id: z.string(),
    /** The round's index, from 0. A bank with no rounds is all one round. */
    round: z.int(),
    form: z.enum(POLL_FORMS).optional(),
    /** The right choices, from 1. For an order, all of them in that order. */
    right: z.array(z.int()),
    /** The accepted answers to a typed or a nearest question. The first is read out. */
    answers: z.array(z.string()),
    notes: z.string(),
  });

const askedSchema = cardSchema.extend({
  stage: z.enum(['open', 'closed', 'revealed']),
  ...markedSchema.shape,
  /** A guest's answer that the host has put on air. */
  quoted: z.string().optional(),
  /** For a tie-break: those who share first place. */
  tie: z.array(z.string()).optional(),
  /** For a nearest question: the numbers that teams have handed in on paper. */
  guesses: z.array(z.object({ team: z.string(), text: z.string() })).optional(),
});

/** The paper marks for one team's round: either a total for the whole round, or a tick for each question. */
const paperSchema = z.object({
  team: z.string(),
  round: z.int(),
  total: z.number().nullable(),
  ticks: z.array(markSchema.nullable()),
});

export const stateSchema = z.object({
  mode: z.literal('crowd'),
  players: z.tuple([]),
  options: optionsSchema,
  questionBank: bankRefSchema,
  /** The titles of the file's rounds, and all their questions. A bank with no rounds has neither. */
  rounds: z.array(z.string()),
  script: z.array(cardSchema),
  tieBreaks: z.array(cardSchema),
  phase: z.enum(['lobby', 'title', 'asking', 'collect', 'marking', 'judged', 'leaders', 'table', 'over']),
  /** The questions asked so far. `at` is the index of the one on air. */
  asked: z.array(askedSchema),
  at: z.int(),
  /** How many questions will be drawn from the bank. A small bank gives fewer than the options ask for. */
  total: z.int(),
  /** The round that is on air, from 0. */
  round: z.int(),
  /** `tabled` counts the rounds whose table has been fully revealed. `hidden` counts the top places still to be revealed. */
  tabled: z.int(),
  hidden: z.int(),
  jokers: z.array(z.object({ team: z.string(), round: z.int() })),
  paper: z.array(paperSchema),
  clockMs: z.number(),
  live: motionSchema,
});

export type QuizState = z.infer<typeof stateSchema>;
export type Options = QuizState['options'];
export type Card = z.infer<typeof cardSchema>;
export type AskedCard = z.infer<typeof askedSchema>;
export type PaperRound = z.infer<typeof paperSchema>;

export function limitMsOf({ asked, at, options }: QuizState): number {
  return (asked[at]?.seconds ?? options.seconds) * 1000;
}
