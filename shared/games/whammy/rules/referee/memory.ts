import { range } from 'es-toolkit';
import { z } from 'zod';
import { questionSchema } from '../../../../kit/quiz';
import { scoreSchema } from '../../../../kit/schemas';
import { MOST_SEATS } from '../../../../kit/seats';
import { playerNumberSchema } from '../schemas';

const count = z.int().min(0);
const players = z.array(playerNumberSchema);
const perPlayer = <T extends z.ZodType>(item: T) => z.array(item).max(MOST_SEATS);

/** A spin whose outcome is not yet whole. */
const playSchema = z.object({
  player: playerNumberSchema,
  /** What its money is multiplied by. */
  times: count,
  awaits: z.enum(['move', 'offer', 'prize', 'bank', 'free-spin', 'keep']),
  /** The squares that moves have led through, the lit one last. */
  path: z.array(z.int()),
  /** In a bonus round, what the player may keep. */
  won: scoreSchema,
});

/** `stayed` is a written answer that was kept. */
const replySchema = z.object({ text: z.string(), right: z.boolean(), stayed: z.boolean().optional() });

const askingSchema = z.object({
  question: questionSchema,
  /** `held` is the host's alone. `open` awaits a buzz or the Bank's answer, and `ruling` the host's word on what was written. */
  phase: z.enum(['held', 'open', 'writing', 'ruling', 'choices', 'judged']),
  /** Where answers are written: each one's first, with the host's ruling once there is one. */
  written: perPlayer(z.object({ text: z.string(), right: z.boolean().nullable() })).optional(),
  buzzer: playerNumberSchema.nullable(),
  offered: z.array(z.string()),
  replies: perPlayer(replySchema.nullable()),
  /** The seats whose computer happens to know this one. */
  knowers: players,
  /** Those that will buzz: the knowers, and now and then a guesser. */
  eager: players,
});

/** Only what the podiums and the board can't tell. The rest is read from them, so that any override holds. */
export const memorySchema = z.object({
  /** Where turns alternate: the first seat that has not had its turn in this pass. */
  seat: z.int().min(1),
  passes: count,
  /** Who plays their spins first. Empty until a round with questions of its own has its first spin or pass. */
  order: players,
  play: playSchema.nullable(),
  /** Nothing else has been done since the stop, so its decisions are undone with it. */
  unbroken: z.boolean(),
  asking: askingSchema.nullable(),
  questionsDone: count,
  drawn: z.array(z.string()),
  rightBuzzes: perPlayer(count),
  roundTwoSpins: perPlayer(count),
  doublesPlayed: players,
  /** For the season's records: the whammies that each has hit, their longest run of spins without one, and the run that is going on. */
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

/** The part that each round starts afresh. */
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
    // Last, since an object that begins with a spread is slow to read, and this one is read at every step.
    ...roundMemory(),
  };
}
