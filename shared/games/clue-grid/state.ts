import { z } from 'zod';
import { bankRefSchema, questionSchema } from '../../kit/quiz';
import { markedSchema, motionSchema, playerSchema } from '../../kit/schemas';
import type { Mode } from '../../kit/seats';
import { at } from '../../lists';
import { OPTION_LIMITS } from './rules/numbers';

export const MODES = {
  standard: { label: 'Two to six players or teams', seats: [2, 6], usual: 3, money: true },
} satisfies Record<string, Mode>;

const limited = ({ min, max }: { min: number; max: number }): z.ZodInt => z.int().min(min).max(max);

export const optionsSchema = z.object({
  /** If false, the players take turns, and whoever picks a clue answers it. */
  buzzers: z.boolean().default(true),
  /** The time allowed for buzzing. With 0, the host decides when time is up. */
  buzzSeconds: limited(OPTION_LIMITS.buzzSeconds).default(10),
  belowZero: z.boolean().default(true),
  wagers: z.boolean().default(true),
  /** 0 is no limit. */
  boardMinutes: limited(OPTION_LIMITS.boardMinutes).default(0),
  final: z.boolean().default(true),
  /** Shows the choices of any question in the host's own bank that has them. */
  choices: z.boolean().default(true),
  crowdTypes: z.boolean().default(false),
});

const clueSchema = questionSchema
  .pick({ text: true, choices: true, category: true, exhibit: true, explanation: true })
  .extend({
    /** The id of the question in the bank. */
    id: z.string(),
    /** The accepted answers. The first is shown on screen. */
    answers: z.array(z.string()).min(1),
    value: z.int(),
    isWager: z.boolean(),
  });

const boardSchema = z.array(
  z.object({ title: z.string(), clues: z.array(clueSchema.extend({ played: z.boolean() })) }),
);

const askedSchema = clueSchema.extend({
  ...markedSchema.shape,
  kind: z.enum(['square', 'final', 'tie']),
  /** The clue's board and square, from 0. The final and a tie-break come after the last board, and have no square. */
  board: z.int(),
  square: z.object({ category: z.int(), row: z.int() }).nullable(),
  isRevealed: z.boolean(),
});

const finalistSchema = z.object({
  player: z.int(),
  /** Null until it is typed, or the host has read it from a card. */
  stake: z.int().nullable(),
  written: z.string(),
  isShown: z.boolean(),
  /** Null until it is ruled on. */
  isRight: z.boolean().nullable(),
});

export const stateSchema = z.object({
  mode: z.literal('standard'),
  players: z.array(playerSchema),
  options: optionsSchema,
  questionBank: bankRefSchema,
  /** Empty until the boards are dealt. */
  boards: z.array(boardSchema),
  finalClue: clueSchema.nullable(),
  tieClue: clueSchema.nullable(),

  phase: z.enum([
    'ready',
    'picking',
    'staking',
    'reading',
    'armed',
    'answering',
    'judged',
    'stakes',
    'writing',
    'showing',
    'over',
  ]),
  /** The index of the current board, from 0. */
  board: z.int(),
  isTimeUp: z.boolean(),
  control: z.int(),
  /** The clues so far. The last is the one in play. */
  asked: z.array(askedSchema),
  answerer: z.int().nullable(),
  /** Those who may still buzz for this clue. */
  contenders: z.array(z.int()),
  stake: z.int().nullable(),
  /** The latest ruling, and how it changed the score. */
  ruling: z.object({ player: z.int(), isRight: z.boolean(), change: z.int() }).nullable(),
  /** The finalists, lowest score first. `showing` is the index of the one whose answer is being shown. */
  finalists: z.array(finalistSchema),
  showing: z.int(),
  tieWinner: z.int().nullable(),

  /** The time on the board's clock, which is reused for the final. */
  clockMs: z.number(),
  live: motionSchema.extend({
    /** The category that a player has named, from 1, until they name a value. */
    category: z.int().nullable(),
    instructions: z.boolean(),
  }),
});

export type GridState = z.infer<typeof stateSchema>;
export type Phase = GridState['phase'];
export type Options = GridState['options'];
export type Clue = z.infer<typeof clueSchema>;
export type Board = z.infer<typeof boardSchema>;
export type Asked = z.infer<typeof askedSchema>;
export type Finalist = z.infer<typeof finalistSchema>;

export const nameOf = ({ players }: GridState, player: number): string => at(players, player - 1).name;
export const scoreOf = ({ players }: GridState, player: number): number => at(players, player - 1).score;
export const clueIn = ({ asked }: GridState): Asked => at(asked, asked.length - 1);
export const finalistIn = ({ finalists, showing }: GridState): Finalist => at(finalists, showing);
