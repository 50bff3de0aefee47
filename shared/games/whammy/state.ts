import { z } from 'zod';
import { at } from '../../lists';
import { bankRefSchema } from '../../kit/quiz';
import { memorySchema, newMemory } from './rules/referee/memory';
import { DEFAULT_OPTIONS, optionsSchema } from './rules/referee/options';
import { SLIDES_PER_SQUARE, SQUARE_COUNT } from './rules/ring';
import {
  boardFileSchema,
  moneySchema,
  nameSchema,
  playerNumberSchema,
  prizeFileSchema,
  prizeSchema,
  settingsSchema,
  slideSchema,
  slotSchema,
} from './rules/schemas';
import { MOST_WHAMMIES, PLAYER_COUNT, TOURNAMENT_SLOTS } from './rules/counts';

export const MODES = ['manual', 'referee'] as const;

const count = z.int().min(0);
const squareNumber = z.int().min(1).max(SQUARE_COUNT);
const slot = z
  .int()
  .min(0)
  .max(SLIDES_PER_SQUARE - 1);
const boardSlide = slideSchema.extend({ value: moneySchema, prize: prizeSchema.optional() });
const holdings = { prizes: z.array(prizeSchema), keyTop: z.boolean(), keyBottom: z.boolean() };

const playerSchema = z.object({
  name: nameSchema,
  score: moneySchema,
  earned: count,
  passed: count,
  whammies: count.max(MOST_WHAMMIES),
  frozen: z.boolean(),
  blackedOut: z.boolean(),
  out: z.boolean(),
  light: z.boolean(),
  listShown: z.boolean(),
  ...holdings,
});

const centreSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('logo') }),
  /** Whatever the referee's step calls for. */
  z.object({ kind: z.literal('auto') }),
  z.object({ kind: z.literal('slide'), slide: boardSlide }),
  z.object({ kind: z.literal('value'), slide: boardSlide }),
  z.object({ kind: z.literal('player'), player: playerNumberSchema }),
  z.object({ kind: z.literal('text'), text: z.string() }),
]);

/** Where the light and slides are during a spin. Only a stop copies them into the state proper. */
const spinSchema = z.object({
  pointer: squareNumber,
  showing: z.array(slot),
  jumpAt: z.number(),
  changeAt: z.number(),
  /** Which six squares change next, when they change six at a time. */
  group: count,
  /** Whose it is under the referee, whatever is corrected meanwhile. */
  player: playerNumberSchema.nullable(),
  /** It is a double-play spin. */
  double: z.boolean(),
  /** The referee has cut to the board for it. */
  cut: z.boolean(),
});

export const stateSchema = z.object({
  mode: z.enum(MODES),
  options: optionsSchema.default(DEFAULT_OPTIONS),
  referee: memorySchema.default(newMemory),
  questionBank: bankRefSchema.default(null),
  settings: settingsSchema,
  /** The loaded files, by round. Round 2 is the spin board. */
  boards: z.object({ 1: boardFileSchema, 2: boardFileSchema, 3: boardFileSchema }),
  prizeFiles: z.object({ 1: prizeFileSchema, 3: prizeFileSchema }),

  round: z.literal([1, 2, 3]),
  squares: z
    .array(z.object({ showing: slot, slides: z.array(boardSlide).length(SLIDES_PER_SQUARE) }))
    .length(SQUARE_COUNT),
  /** The slides that added whammies took the place of. */
  replaced: z.array(z.object({ square: squareNumber, slot, slide: boardSlide })),
  nextPrize: count,
  pointer: squareNumber,
  /** The pointer was stopped or put where it is, since this board was loaded. */
  landed: z.boolean(),
  currentValue: moneySchema,
  changeAllAtOnce: z.boolean(),
  buzzMode: z.boolean(),

  players: z.array(playerSchema).length(PLAYER_COUNT),
  bank: z.object({ value: moneySchema, ...holdings }),
  /** What zeroing took: at most one for each player, the latest last. */
  losses: z.array(
    z.object({
      player: playerNumberSchema,
      score: moneySchema,
      prizes: holdings.prizes,
      banked: z.boolean(),
    }),
  ),
  winners: z.array(playerNumberSchema),
  tournament: z.array(slotSchema).length(TOURNAMENT_SLOTS),

  display: z.object({
    camera: z.enum(['board', 'scoreboard']),
    centre: centreSchema,
    largeType: z.boolean(),
    allWhammies: z.boolean(),
    prizesLit: z.boolean(),
    spinColumns: z.boolean(),
    bankLogo: z.boolean(),
    standings: z.boolean(),
    odds: z.boolean().default(false),
  }),

  live: z.object({
    spin: spinSchema.nullable(),
    clockEndsAt: z.number().nullable(),
    /** The slide that the referee's screens dwell on after a stop. */
    dwell: z.object({ slide: boardSlide, until: z.number() }).nullable().default(null),
    /** Until then, a choice was meant for the step that has just ended by itself. */
    tooSoonUntil: z.number().default(0),
    /** When the buzz came that is now being answered. */
    buzzedAt: z.number().nullable().default(null),
    /** When a move or a computer's action happens by itself, and which step that is for. */
    auto: z.object({ at: z.number(), awaited: z.string() }).nullable().default(null),
  }),
});

export type WhammyState = z.infer<typeof stateSchema>;
export type Player = z.infer<typeof playerSchema>;
export type Centre = z.infer<typeof centreSchema>;
export type Spin = z.infer<typeof spinSchema>;
export type Round = WhammyState['round'];

export const RESTING: WhammyState['live'] = {
  spin: null,
  clockEndsAt: null,
  dwell: null,
  auto: null,
  tooSoonUntil: 0,
  buzzedAt: null,
};

/** Players count from 1. */
export function playerAt(state: WhammyState, player: number): Player {
  return at(state.players, player - 1);
}

export function nameOf(state: WhammyState, player: number): string {
  return playerAt(state, player).name;
}
