import { z } from 'zod';
import { isClockRunning } from '../../kit/clock';
import { bankRefSchema, questionSchema } from '../../kit/quiz';
import { motionSchema, playerSchema } from '../../kit/schemas';
import type { Mode } from '../../kit/seats';
import { at } from '../../lists';
import { FASTEST, SLOWEST } from './files/settings';
import { OCCASIONS } from './files/taunts';
import { MARKS, type Owners } from './rules/grid';
import { type Options, STANDARD_OPTIONS } from './rules/options';
import { SECONDS } from './rules/scoring';

export const MODES = {
  'two-player': { label: 'Two players', seats: [2, 2] },
  master: { label: 'Against the Master', seats: [1, 1] },
} satisfies Record<string, Mode>;

export const squareSchema = z.int().min(1).max(9);
const playerNumber = z.int().min(1).max(2);

export const optionsSchema = z.object({
  openQuestions: z.boolean().default(STANDARD_OPTIONS.openQuestions),
  scoreBreaksTie: z.boolean().default(STANDARD_OPTIONS.scoreBreaksTie),
  taunts: z.boolean().default(STANDARD_OPTIONS.taunts),
}) satisfies z.ZodType<Options>;

export const settingsSchema = z.object({ speed: z.number().min(SLOWEST).max(FASTEST), chain: z.string() });

const tauntSchema = z.object({ when: z.enum(OCCASIONS), text: z.string() });

export const scriptSchema = z.object({
  name: z.string(),
  items: z.array(tauntSchema),
});

const askedSchema = z.object({
  square: squareSchema,
  /** The question, with its choices in the order that they are offered. */
  question: questionSchema,

  /** The number of the choice that was given. */
  given: z.int().nullable(),
  ruling: z.enum(['right', 'wrong', 'late']).nullable(),
  /** What the ruling gave each player, so that it can be overturned. */
  points: z.array(z.int()).length(2),
});

export const stateSchema = z.object({
  mode: z.enum(['two-player', 'master']),
  options: optionsSchema,
  settings: settingsSchema,
  script: scriptSchema,
  questionBank: bankRefSchema,
  phase: z.enum(['ready', 'picking', 'asking', 'judged', 'over']),
  players: z.array(playerSchema).length(2),
  squares: z.array(z.object({ category: z.string(), owner: z.enum(MARKS).nullable() })).length(9),
  starter: playerNumber,
  picker: playerNumber,
  highlight: squareSchema,
  asked: askedSchema.nullable(),
  drawn: z.array(z.string()),
  taunt: tauntSchema.nullable(),
  /** The taunts used so far, so that the Master doesn't repeat himself. */
  said: z.array(z.string()),
  clockMs: z.number(),
  live: motionSchema.extend({ instructions: z.boolean() }),
});

export type TikTakKnoState = z.infer<typeof stateSchema>;
export type Asked = z.infer<typeof askedSchema>;
export type Ruling = NonNullable<Asked['ruling']>;
export type Situation = TikTakKnoState['phase'] | 'master' | 'stopped';

export const ownersOf = ({ squares }: TikTakKnoState): Owners => squares.map(({ owner }) => owner);
export const nameOf = ({ players }: TikTakKnoState, player: number): string => at(players, player - 1).name;
export const isMaster = ({ mode }: TikTakKnoState, player: number): boolean =>
  mode === 'master' && player === 2;
export const answererOf = ({ mode, picker }: TikTakKnoState): number => (mode === 'master' ? 1 : picker);

export function kindOf(state: TikTakKnoState): Situation {
  if (state.phase === 'picking' && isMaster(state, state.picker)) return 'master';
  return state.phase === 'asking' && !isClockRunning(state) ? 'stopped' : state.phase;
}

export const secondsFor = ({ asked }: TikTakKnoState): number => asked?.question.seconds ?? SECONDS;

/** Scales the time used to the usual clock, so that a question with its own time limit is worth the same. */
export const scoredMs = (state: TikTakKnoState, usedMs: number): number =>
  (usedMs * SECONDS) / secondsFor(state);
