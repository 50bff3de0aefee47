import { z } from 'zod';
import { bankRefSchema } from '../../kit/quiz';
import { motionSchema, playerSchema } from '../../kit/schemas';
import type { Mode } from '../../kit/seats';
import { LIMITS } from '../../limits';
import { at } from '../../lists';
import { MOST_ROUNDS, MOST_TIMES } from './rules/numbers';

export const MODES = { teams: { label: 'Two teams', seats: [2, 2] } } satisfies Record<string, Mode>;

export const optionsSchema = z.object({
  /** The multiplier for each round's points. */
  rounds: z.array(z.int().min(1).max(MOST_TIMES)).min(1).max(MOST_ROUNDS).default([1, 1, 2, 3]),
  /** The points of the answer that steals the pot are added to the pot. */
  stealAdds: z.boolean().default(false),
  fastRound: z.boolean().default(false),
  /** What the fast round is played for. */
  prize: z.string().trim().max(LIMITS.titleLength).default(''),
  /** The surveys go to the guests' phones first. */
  askRoom: z.boolean().default(false),
});

const answerSchema = z.object({ text: z.string(), points: z.int() });

const surveySchema = z.object({
  text: z.string(),
  /** The answers, most popular first. */
  answers: z.array(answerSchema),
  /** How many in the room answered it. A prepared survey has no such number. */
  asked: z.int().optional(),
});

/** A question that is put to the guests, with the host's edits to their answers. Each edit names a group by its gist. */
const canvassSchema = z.object({
  text: z.string(),
  /** The prepared survey, which is played instead if the room gives too few answers. */
  prepared: surveySchema,
  language: z.string(),
  edits: z.array(
    z.object({
      gist: z.string(),
      into: z.string().optional(),
      name: z.string().optional(),
      isDropped: z.boolean().optional(),
    }),
  ),
});

/** `place` is null for an answer that is not on the board. */
const fastAnswerSchema = answerSchema.extend({ place: z.int().nullable() });

const fastSchema = z.object({
  team: z.int(),
  surveys: z.array(surveySchema),
  /** For each of the two players, an answer to each survey. */
  given: z.array(z.array(fastAnswerSchema.nullable())),
  /** The player, the survey that is being asked, and how many of their answers have been shown. All count from 0. */
  player: z.int(),
  at: z.int(),
  shown: z.int(),
});

export const stateSchema = z.object({
  mode: z.literal('teams'),
  players: z.array(playerSchema).length(2),
  options: optionsSchema,
  bank: bankRefSchema.unwrap(),
  /** The ids of the surveys that this show has drawn. */
  drawn: z.array(z.string()),
  canvass: z.array(canvassSchema),
  /** One survey for each round. They are dealt when the game begins, or when the room is asked. */
  surveys: z.array(surveySchema),

  phase: z.enum([
    'ready',
    'asking',
    'review',
    'face-off',
    'facing',
    'choosing',
    'playing',
    'stealing',
    'won',
    'fast-ready',
    'fast',
    'fast-reveal',
    'over',
  ]),
  /** The round's index, from 0. */
  round: z.int(),
  isTieBreak: z.boolean(),
  /** The places, from 1, of the answers that a team has `found`, and of those that the host has `turnedOver` afterwards. */
  found: z.array(z.int()),
  turnedOver: z.array(z.int()),
  /** The team that buzzed, and each answer since: its place, or null for a miss. */
  faceOff: z.object({ first: z.int(), answers: z.array(z.int().nullable()) }),
  turn: z.int().nullable(),
  strikes: z.int(),
  pot: z.int(),
  /** Who took this round's pot. */
  taker: z.int().nullable(),
  isStolen: z.boolean(),
  fast: fastSchema.nullable(),

  clockMs: z.number(),
  live: motionSchema.extend({ instructions: z.boolean() }),
});

export type SurveyState = z.infer<typeof stateSchema>;
export type Phase = SurveyState['phase'];
export type Options = SurveyState['options'];
export type DealtSurvey = z.infer<typeof surveySchema>;
export type Canvass = z.infer<typeof canvassSchema>;
export type Fast = z.infer<typeof fastSchema>;

export const otherThan = (team: number): number => 3 - team;
export const nameOf = ({ players }: SurveyState, team: number): string => at(players, team - 1).name;
export const surveyIn = ({ surveys, round }: SurveyState): DealtSurvey => at(surveys, round);
export const timesIn = ({ options, round, isTieBreak }: SurveyState): number =>
  isTieBreak ? 1 : (options.rounds[round] ?? 1);

export const IN_ROUND: Phase[] = ['face-off', 'facing', 'choosing', 'playing', 'stealing', 'won'];
