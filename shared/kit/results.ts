import { z } from 'zod';

export const placingSchema = z.object({ name: z.string(), score: z.number(), place: z.int() });

/** Higher `merit` ranks first. `text` is how the result reads. */
export const gameRecordSchema = z.object({
  table: z.string(),
  name: z.string(),
  merit: z.number(),
  text: z.string(),
});

export type Placing = z.infer<typeof placingSchema>;
export type GameRecord = z.infer<typeof gameRecordSchema>;

export interface GameResult {
  placings: Placing[];
  records?: GameRecord[];
  /** What the season keeps records of: by name, a figure for each seat. */
  feats?: Record<string, number[]>;
}

/** `fresh` is one that the running show has just set. */
export type RecordTables = Record<string, { name: string; text: string; fresh: boolean }[]>;

/** Where someone stands in the evening. */
export interface Standing {
  /** Their id, or an unnamed player's name. */
  key: string;
  color: string | null;
  games: number;
  place: number;
  name: string;
  points: number;
  wins: number;
}

/** Equals share a place. Without `meritOf`, the higher score ranks first. */
export function placed<T extends { name: string; score: number }>(
  players: readonly T[],
  meritOf = (player: T): number => player.score,
): Placing[] {
  return players.map((player) => ({
    name: player.name,
    score: player.score,
    place: 1 + players.filter((other) => meritOf(other) > meritOf(player)).length,
  }));
}

/** The players with the highest score, counting from 1. */
export function leadersOf(players: readonly { score: number }[]): number[] {
  const best = Math.max(...players.map(({ score }) => score));
  return players.flatMap(({ score }, index) => (score === best ? index + 1 : []));
}

/** How a game is likely to end. Chances run from 0 to 1, and winners who tie share one. */
export interface Forecast {
  /** By seat. */
  chances: number[];
  /** What each choice would make of the chance of the player who has it. */
  choices: { player: number; label: string; chance: number }[];
}
