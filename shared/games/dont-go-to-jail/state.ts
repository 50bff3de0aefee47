import { z } from 'zod';
import { isPending } from '../../kit/clock';
import { motionSchema, playerSchema } from '../../kit/schemas';
import { at } from '../../lists';
import { DIE_KEYS, FACES, SIDES, WORDS } from './rules/dice';
import { GOALS, LENGTHS, STANDARD_OPTIONS } from './rules/options';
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
    // This ensures that a pair of utilities is always one WW and one ELEC.
    .refine(
      (dice) =>
        (['WW', 'ELEC'] as const).every((face) => dice.filter((die) => die.includes(face)).length < 2),
      'WW may be on one die only, and so may ELEC.',
    )
    .default(STANDARD_OPTIONS.dice),
});

export const stateSchema = z.object({
  mode: z.enum(['solitaire', 'versus']),
  options: optionsSchema,
  /** Options that were changed during a game. They take effect in the next game. */
  nextOptions: optionsSchema.nullable(),
  players: z.array(playerSchema).min(1).max(2),
  /** The round and the player (from 1) whose dice are on the table. They move on with the next roll. */
  round: z.int().min(1),
  player: z.int().min(1).max(2),
  phase: z.enum(['ready', 'holding', 'banked', 'jailed']),
  /** The number of rolls in this turn. */
  rolls: z.int(),
  dice: z
    .array(z.object({ face: z.enum(FACES), held: z.boolean(), as: z.enum(PROPERTIES).nullable() }))
    .length(DIE_KEYS.length),
  words: z.array(z.enum(WORDS)),
  /** The words that were showing before the last roll. */
  oldWords: z.array(z.enum(WORDS)),
  live: motionSchema.extend({
    /** What covers the stage: the instructions, or a record table by its index. */
    overlay: z.union([z.literal('help'), z.int()]).nullable(),
  }),
});

export type JailState = z.infer<typeof stateSchema>;

export function isTumbling(state: JailState): boolean {
  return isPending(state, 'settle');
}

export function roller({ players, player }: JailState): JailState['players'][number] {
  return at(players, player - 1);
}
