import { at } from '../lists';
import type { Player } from './seats';

export interface Placing extends Player {
  place: number;
}

/** A candidate for one of a game's tables of best scores. Higher `merit` ranks first. */
export interface GameRecord {
  table: string;
  /** The seat that set it, from 1. */
  player: number;
  merit: number;
  /** How the result reads. */
  text: string;
}

export interface GameResult {
  /** One for each seat, in order. */
  placings: Placing[];
  records?: GameRecord[];
  /** What the season keeps records of: by name, a figure for each seat. */
  feats?: Record<string, number[]>;
}

/** `fresh` marks a record that the running show has just set. */
export type RecordTables = Record<string, { name: string; text: string; fresh: boolean }[]>;

/**
 * Sorts entries best first, and gives each its place. Each later merit breaks a tie in those before it.
 * Entries that are level in all of them share a place, and keep their order.
 */
export function ranked<T>(
  entries: readonly T[],
  ...merits: ((entry: T) => number)[]
): (T & { place: number })[] {
  const compare = (a: T, b: T): number => {
    const deciding = merits.find((meritOf) => meritOf(a) !== meritOf(b));
    return deciding ? deciding(b) - deciding(a) : 0;
  };
  let place = 0;
  return entries.toSorted(compare).map((entry, index, sorted) => {
    if (index === 0 || compare(at(sorted, index - 1), entry) !== 0) place = index + 1;
    return { ...entry, place };
  });
}

/** Each player's place, in the order in which they were given. Without `meritOf`, the higher score ranks first. */
export function placed<T extends Player>(
  players: readonly T[],
  meritOf = (player: T): number => player.score,
): Placing[] {
  return ranked(
    players.map((player, index) => ({ player, index })),
    ({ player }) => meritOf(player),
  )
    .toSorted((a, b) => a.index - b.index)
    .map(({ player: { person, name, score }, place }) => ({ ...(person && { person }), name, score, place }));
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
  /** The deciding player's chance of winning after each of their choices. */
  choices: { player: number; label: string; chance: number }[];
}
