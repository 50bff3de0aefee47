import { range } from 'es-toolkit';
import { z } from 'zod';
import { questionSchema } from '../../../../kit/quiz';
import { scoreSchema } from '../../../../kit/schemas';
import { MOST_SEATS } from '../../../../kit/seats';
import { playerNumberSchema } from '../schemas';

const count = z.int().min(0);
const players = z.array(playerNumberSchema);
const perPlayer = <T extends z.ZodType>(item: T) => z.array(item).max(MOST_SEATS);

/** A spin whose outcome is still being resolved. */
const playSchema = z.object({
  player: playerNumberSchema,
  /** The multiplier for the spin's money. */
  times: count,
  awaits: z.enum(['move', 'offer', 'prize', 'bank', 'free-spin', 'keep']),
  /** The squares that moves have led through, the lit one last. */
  path: z.array(z.int()),
  /** In a bonus round, what the player may keep. */
  won: scoreSchema,
});

/** `stayed` is true if the player kept their written answer. */
const replySchema = z.object({ text: z.string(), right: z.boolean(), stayed: z.boolean().optional() });

const askingSchema = z.object({
  question: questionSchema,
  /**
   * In `held`, only the host sees the question. `open` waits for a buzz or the answer for the Bank.
   * `ruling` waits for the host to judge the written answers.
   */
  phase: z.enum(['held', 'open', 'writing', 'ruling', 'choices', 'judged']),
  /** If answers are written: each player's first answer, and the host's ruling once there is one. */
  written: perPlayer(z.object({ text: z.string(), right: z.boolean().nullable() })).optional(),
  buzzer: playerNumberSchema.nullable(),
  offered: z.array(z.string()),
  replies: perPlayer(replySchema.nullable()),
  /** The computer seats that know the answer to this question. */
  knowers: players,
  /** The computer seats that will buzz: those that know the answer, and sometimes one that guesses. */
  eager: players,
});

/** The referee stores only what it can't read from the podiums and the board, so that the host's overrides take effect. */
export const memorySchema = z.object({
  /** Where turns alternate: the first seat that has not had its turn in this pass. */
  seat: z.int().min(1),
  passes: count,
  /** The order of play. In a round with its own questions, it is empty until the first spin or pass. */
  order: players,
  play: playSchema.nullable(),
  /** True if nothing else has been done since the stop, so the decisions that follow are undone with it. */
  unbroken: z.boolean(),
  asking: askingSchema.nullable(),
  questionsDone: count,
  drawn: z.array(z.string()),
  rightBuzzes: perPlayer(count),
  roundTwoSpins: perPlayer(count),
  doublesPlayed: players,
  /** For the season's records: each player's whammies and longest run of spins without one, and the current run. */
  feats: z
    .object({ whammies: perPlayer(count), runs: perPlayer(count), runner: count, run: count })
    .default({ whammies: [], runs: [], runner: 0, run: 0 }),
  bonus: z.object({ finalists: players, done: players, givenBack: count }).nullable(),
  nobodyWon: z.boolean(),
  /** What has just happened, in words. */
  news: z.string(),
});

export type Memory = z.infer<typeof memorySchema>;
export type SpinInPlay = z.infer<typeof playSchema>;
export type Asking = z.infer<typeof askingSchema>;
export type Reply = z.infer<typeof replySchema>;

/** The part of the memory that is reset for each round. */
export function roundMemory(): Omit<
  Memory,
  'order' | 'drawn' | 'rightBuzzes' | 'roundTwoSpins' | 'doublesPlayed' | 'feats'
> {
  return {
    seat: 1,
    passes: 0,
    play: null,
    unbroken: false,
    asking: null,
    questionsDone: 0,
    bonus: null,
    nobodyWon: false,
    news: '',
  };
}

export function newMemory(seats: number): Memory {
  const none = (): number[] => range(seats).map(() => 0);
  return {
    order: range(seats).map((index) => index + 1),
    drawn: [],
    rightBuzzes: none(),
    roundTwoSpins: none(),
    doublesPlayed: [],
    feats: { whammies: none(), runs: none(), runner: 0, run: 0 },
    // The spread goes last, because an object that begins with one is slow to read, and this is read at every step.
    ...roundMemory(),
  };
}
