import { z } from 'zod';
import { isPending } from '../../kit/clock';
import { bankRefSchema } from '../../kit/quiz';
import { motionSchema, playerSchema } from '../../kit/schemas';
import { LIMITS } from '../../limits';
import { at } from '../../lists';
import { STANDINGS } from './rules/clues';
import {
  BONUS_SECOND_LIMITS,
  BORDERS,
  DEFAULT_OPTIONS,
  MOST_GUESSES,
  ROUND_LIMITS,
  SPECIAL_WEDGES,
  WEDGE_COUNT,
  WEDGE_LIMITS,
} from './rules/constants';

const within = ({ min, max }: { min: number; max: number }): z.ZodInt => z.int().min(min).max(max);
const money = within({ min: 0, max: LIMITS.money });

export const optionsSchema = z.object({
  rounds: within(ROUND_LIMITS).default(DEFAULT_OPTIONS.rounds),
  leastWin: money.default(DEFAULT_OPTIONS.leastWin),
  bonusPrize: money.default(DEFAULT_OPTIONS.bonusPrize),
  bonusSeconds: within(BONUS_SECOND_LIMITS).default(DEFAULT_OPTIONS.bonusSeconds),
  rearrangementsPay: z.boolean().default(DEFAULT_OPTIONS.rearrangementsPay),
  wheel: z
    .array(z.union([within(WEDGE_LIMITS), z.enum(SPECIAL_WEDGES)]))
    .length(WEDGE_COUNT)
    .refine(
      (wedges) => wedges.some((wedge) => typeof wedge === 'number'),
      'The wheel needs a wedge with cash',
    )
    .default(DEFAULT_OPTIONS.wheel),
});

const wedgeIndex = within({ min: 0, max: WEDGE_COUNT - 1 });

export const wordListSchema = bankRefSchema.unwrap();

export const stateSchema = z.object({
  mode: z.enum(['solo', 'tournament']),
  options: optionsSchema,
  list: wordListSchema,
  /** The most recent secret words, from this game and earlier ones. */
  used: z.array(z.string()),
  /** `pot` is the money that the player has earned in this round. */
  players: z.array(playerSchema.extend({ score: money, pot: money, extraSpins: z.int() })).min(1),
  phase: z.enum(['ready', 'choice', 'spin', 'guess', 'solve', 'swap', 'round-over', 'bonus-ready', 'over']),
  round: z.int(),
  bonus: z.boolean(),
  turn: z.int(),
  /** Who last guessed or tried to solve this word. */
  lastToTry: z.int().nullable(),
  secret: z.string(),
  solved: z.boolean(),
  guesses: z.array(z.object({ word: z.string(), count: z.int() })),
  known: z.object({
    alphabet: z.record(z.string(), z.enum(STANDINGS)),
    repeats: z.record(z.string(), z.int()),
  }),
  /** `wedge` is where the wheel stands, and `target` is where the current spin will stop. */
  wedge: wedgeIndex,
  target: wedgeIndex,
  /** What a letter in common pays. */
  value: money.nullable(),
  hurry: z.boolean(),
  clockMs: z.number(),
  /** The host's correction to a solo score that is still counting down. */
  correction: z.int(),
  /** A line that tells everyone what has just happened. */
  news: z.string(),
  display: z.object({ instructions: z.boolean(), mono: z.boolean(), border: z.enum(BORDERS) }),
  live: motionSchema.extend({ typed: z.string() }),
});

export type JottoState = z.infer<typeof stateSchema>;
export type JottoPlayer = JottoState['players'][number];

export function current({ players, turn }: JottoState): JottoPlayer {
  return at(players, turn - 1);
}

export function guessesLeft({ guesses }: JottoState): number {
  return MOST_GUESSES - guesses.length;
}

/** Solo and the bonus round are played alone, against the clock. */
export function isTimed({ mode, bonus }: JottoState): boolean {
  return mode === 'solo' || bonus;
}

/** True if a pause, an undo or a restart has stopped the clock or a spin. */
export function isHalted(state: JottoState): boolean {
  const { phase, live } = state;
  return phase === 'spin' ? !isPending(state, 'wheel') : phase === 'guess' && isTimed(state) && !live.clock;
}

export function plus(amount: number, more: number): number {
  return Math.min(LIMITS.money, amount + more);
}
