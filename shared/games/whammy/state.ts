import { z } from 'zod';
import { bankRefSchema } from '../../kit/quiz';
import { motionSchema, nameSchema, playerSchema, scoreSchema } from '../../kit/schemas';
import { type Mode, MOST_SEATS } from '../../kit/seats';
import { refuse } from '../../refusal';
import { BONUS_STAGES } from './rules/bonus-board';
import { MOST_ROUNDS, MOST_WHAMMIES, TOURNAMENT_SLOTS, USUAL_PLAYERS } from './rules/counts';
import { memorySchema } from './rules/referee/memory';
import { optionsSchema } from './rules/referee/options';
import { SLIDES_PER_SQUARE, SQUARE_COUNT } from './rules/ring';
import {
  boardFileSchema,
  playerNumberSchema,
  prizeFileSchema,
  prizeSchema,
  settingsSchema,
  slideSchema,
  slotSchema,
} from './rules/schemas';
import { SHOW_IDS } from './rules/shows';

const SEATING = {
  seats: [2, MOST_SEATS],
  usual: USUAL_PLAYERS.length,

  money: true,
} as const;

export const MODES = {
  manual: { label: 'Manual: each key does one thing', isManual: true, ...SEATING },
  referee: { label: 'Referee: the program keeps the rules', refereed: true, ...SEATING },
} satisfies Record<string, Mode>;

const count = z.int().min(0);
const squareNumber = z.int().min(1).max(SQUARE_COUNT);
const slot = z
  .int()
  .min(0)
  .max(SLIDES_PER_SQUARE - 1);
const boardSlide = slideSchema.extend({
  value: scoreSchema,
  prize: prizeSchema.optional(),
  soldOut: z.boolean().optional(),
});
const holdings = { prizes: z.array(prizeSchema), keyTop: z.boolean(), keyBottom: z.boolean() };

const podiumSchema = playerSchema.extend({
  name: nameSchema,
  score: scoreSchema,
  earned: count,
  passed: count,
  whammies: count.max(MOST_WHAMMIES),
  frozen: z.boolean(),
  blackedOut: z.boolean(),
  out: z.boolean(),
  light: z.boolean(),
  listShown: z.boolean(),
  carLost: z.boolean().optional(),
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

  /** Which six squares change next, when they change six at a time. */
  group: count,
  /** Whose spin this is under the referee. It stays fixed even if the host makes a correction during the spin. */
  player: playerNumberSchema.nullable(),
  /** It is a double-play spin. */
  double: z.boolean(),
  /** The referee has cut to the board for it. */
  cut: z.boolean(),
  /** The squares that are left of the fixed pattern that the light is following. */
  pattern: z.array(squareNumber).optional(),
});

const bonusGameSchema = z.object({
  /** Winners who tied each play one, in turn. */
  finalists: z.array(playerNumberSchema),
  player: playerNumberSchema,
  stage: z.int().min(1).max(BONUS_STAGES.length),
  /** The player's score and whammies from the main game, set aside while their podium shows the bonus game. */
  kept: z.object({ score: scoreSchema, whammies: count }).nullable(),
});

export const stateSchema = z.object({
  show: z.enum(SHOW_IDS).default('whammy'),
  mode: z.enum(['manual', 'referee']),
  options: optionsSchema,
  referee: memorySchema,
  questionBank: bankRefSchema,
  settings: settingsSchema,
  /** The loaded files, by `BoardKey`. */
  boards: z.object({ 1: boardFileSchema, 2: boardFileSchema, 3: boardFileSchema }),
  prizeFiles: z.object({ 1: prizeFileSchema, 3: prizeFileSchema }),

  /** The round's number, from 1. The bonus game counts as the round after the last. */
  round: z
    .int()
    .min(1)
    .max(MOST_ROUNDS + 1),
  bonusGame: bonusGameSchema.nullable().default(null),
  squares: z
    .array(z.object({ showing: slot, slides: z.array(boardSlide).length(SLIDES_PER_SQUARE) }))
    .length(SQUARE_COUNT),
  /** The slides that added whammies took the place of. */
  replaced: z.array(z.object({ square: squareNumber, slot, slide: boardSlide })),
  nextPrize: count,
  /** How many of each prize the evening's other shows have given out, keyed by the prize's lower-case name. */
  givenOut: z.array(z.tuple([z.string(), count])).optional(),
  pointer: squareNumber,
  /** True if the pointer has been stopped or placed since this board was loaded. */
  landed: z.boolean(),
  currentValue: scoreSchema,
  changeAllAtOnce: z.boolean(),
  buzzMode: z.boolean(),

  players: z.array(podiumSchema).min(2).max(MOST_SEATS),
  /** `carsOf` lists the players whose lost car's value is in the Bank. */
  bank: z.object({ value: scoreSchema, ...holdings, carsOf: z.array(playerNumberSchema).optional() }),
  /** What players lost when their scores were zeroed: at most one entry per player, with the latest last. */
  losses: z.array(
    z.object({
      player: playerNumberSchema,
      score: scoreSchema,
      prizes: holdings.prizes,
      banked: z.boolean(),
      hasCar: z.literal(true).optional(),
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
    odds: z.boolean(),
    chances: z.boolean().default(false),
  }),

  live: motionSchema.extend({
    spin: spinSchema.nullable(),
    /** The slide that stays on screen for a moment after a stop, under the referee. */
    dwell: boardSlide.nullable(),
    /** The time of the buzz that is now being answered. */
    buzzedAt: z.number().nullable(),
    /** In manual mode, the player whom the lit whammy has already struck. */
    struck: playerNumberSchema.optional(),
  }),
});

export type WhammyState = z.infer<typeof stateSchema>;
export type WhammyPlayer = z.infer<typeof podiumSchema>;
export type Centre = z.infer<typeof centreSchema>;
export type Spin = z.infer<typeof spinSchema>;
export type BonusGame = z.infer<typeof bonusGameSchema>;

/** Players count from 1. */
export function playerAt(state: WhammyState, player: number): WhammyPlayer {
  return state.players[player - 1] ?? refuse(`There is no player ${player}.`);
}

export function playersIn({ players }: WhammyState): number[] {
  return players.map((_, index) => index + 1);
}

export function nameOf(state: WhammyState, player: number): string {
  return playerAt(state, player).name;
}
