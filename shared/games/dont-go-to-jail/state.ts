import { z } from 'zod';
import { LIMITS } from '../../limits';
import { at, range } from '../../lists';
import { describeIssues } from '../../input/bound-command';
import type { NewShow } from '../../engine/game';
import { refuse } from '../../refusal';
import { DIE_KEYS, FACES, SIDES, WORDS, type Face } from './rules/dice';
import { GOALS, LENGTHS, MODES, STANDARD_OPTIONS } from './rules/options';
import { PROPERTIES } from './rules/scoring';

export const optionsSchema = z.object({
  rounds: z
    .int()
    .refine((rounds) => LENGTHS.includes(rounds), 'Choose 5 to 40 rounds, in fives.')
    .default(STANDARD_OPTIONS.rounds),
  goal: z.int().min(GOALS.min).max(GOALS.max).default(STANDARD_OPTIONS.goal),
  autoBank: z.boolean().default(STANDARD_OPTIONS.autoBank),
  dice: z
    .array(z.array(z.enum(FACES)).length(SIDES))
    .length(DIE_KEYS.length)
    // So that two utilities are always one of each.
    .refine(
      (dice) =>
        (['WW', 'ELEC'] as const).every((face) => dice.filter((die) => die.includes(face)).length < 2),
      'WW may be on one die only, and so may ELEC.',
    )
    .default(STANDARD_OPTIONS.dice),
});

export const stateSchema = z.object({
  mode: z.enum(MODES),
  options: optionsSchema,
  /** Options that came during a game, and wait for the next. */
  nextOptions: optionsSchema.nullable(),
  players: z
    .array(z.object({ name: z.string(), score: z.int() }))
    .min(1)
    .max(2),
  /** The round and the player (from 1) whose dice are on the table. They move on with the next roll. */
  round: z.int().min(1),
  player: z.int().min(1).max(2),
  phase: z.enum(['ready', 'holding', 'banked', 'jailed']),
  /** In this turn. */
  rolls: z.int(),
  dice: z
    .array(z.object({ face: z.enum(FACES), held: z.boolean(), as: z.enum(PROPERTIES).nullable() }))
    .length(DIE_KEYS.length),
  words: z.array(z.enum(WORDS)),
  /** Those that were up before the last roll. */
  oldWords: z.array(z.enum(WORDS)),
  live: z.object({
    settlesAt: z.number().nullable(),
    /** What covers the stage: the instructions, or a record table by its index. */
    overlay: z.union([z.literal('help'), z.int()]).nullable(),
  }),
});

export type JailState = z.infer<typeof stateSchema>;

export const RESTING: JailState['live'] = { settlesAt: null, overlay: null };

const setupSchema = z.object({
  names: z.array(z.string().trim().max(LIMITS.nameLength)).min(1).max(2).optional(),
  options: optionsSchema.optional(),
});

/** How the dice lie before the first roll: the best hand there is. */
const ON_SHOW: Face[] = ['500', '500', '400', '400', '400', 'WW', 'ELEC'];

export function createState({ mode: asked, setup, players = [], previous }: NewShow<JailState>): JailState {
  const mode = MODES.find((each) => each === asked) ?? refuse(`There is no mode "${asked}".`);
  const parsed = setupSchema.safeParse(setup ?? {});
  if (!parsed.success) refuse(describeIssues(parsed.error));
  const sameSeats = previous?.mode === mode ? previous.players.map(({ name }) => name) : undefined;
  const { names = sameSeats, options = previous?.nextOptions ?? previous?.options ?? STANDARD_OPTIONS } =
    parsed.data;
  // A seat that nobody named goes to the evening's player.
  const nameOf = (index: number): string => {
    const [given, unnamed] = [names?.[index], `Player ${index + 1}`];
    return given && (parsed.data.names || given !== unnamed) ? given : (players[index] ?? unnamed);
  };
  return {
    mode,
    options,
    nextOptions: null,
    players: range(mode === 'solitaire' ? 1 : (names?.length ?? 2)).map((index) => ({
      name: nameOf(index),
      score: 0,
    })),
    round: 1,
    player: 1,
    phase: 'ready',
    rolls: 0,
    dice: ON_SHOW.map((face) => ({ face, held: false, as: null })),
    words: [],
    oldWords: [],
    live: RESTING,
  };
}

export function roller({ players, player }: JailState): JailState['players'][number] {
  return at(players, player - 1);
}
