import { range } from 'es-toolkit';
import type { FileReport, FileSource } from '../formats/files';
import type { Cells } from '../formats/sheet';
import type { QuestionPool } from '../kit/question-pool';
import { at, mean } from '../lists';
import type { Random } from '../random';

/** The figures of one simulated game, by name. */
export type Sample = Record<string, number>;

/** What a board that is about to be simulated is known to do, exactly. */
export interface ExactOdds {
  /** `fields` is for scripts, and `lines` is for people to read. */
  fields: object;
  lines: string[];
}

/** For working out what a board would do in play. */
export interface Simulation<State> {
  /** Returns the state with the editor's rows loaded. */
  withRows(state: State, rows: readonly Cells[]): State;
  /** Loads these files, with the board last. No state is returned if any file has an error. */
  withFiles(
    paths: readonly string[],
    library: FileSource,
  ): { reports: FileReport[]; state?: State; odds?: ExactOdds };
  /** Plays one whole game. Undefined if it never ends. */
  play(state: State, random: Random, questions: QuestionPool): Sample | undefined;
  /** The figures of a sample that get a chart. */
  charts: Record<string, { title: string; label: (value: number) => string }>;
  /** The figures that are 0 or 1, and so are reported as a share of the games. */
  shares: readonly string[];
  summary(games: number, means: Sample): string[];
}

export interface Spread {
  mean: number;
  median: number;
  /** Only one game in twenty is above this value. */
  high: number;
  most: number;
  /** The last bar also holds the few games beyond it. */
  histogram: { from: number; games: number }[];
}

export interface SimulationView {
  done: number;
  games: number;
  /** Why the simulation stopped early, if it did. */
  problem: string | null;
  /** Null until the simulation has ended. */
  spreads: Record<string, Spread> | null;
}

const MOST_BARS = 20;

/** The smallest of 1, 2, 5, 10, 20… that is at least this. */
function roundStep(least: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, least)));
  return power * ([1, 2, 5].find((step) => step * power >= least) ?? 10);
}

function spreadOf(values: number[]): Spread {
  const sorted = values.toSorted((a, b) => a - b);
  const share = (part: number): number => at(sorted, Math.floor((sorted.length - 1) * part));
  const step = roundStep(share(0.99) / MOST_BARS);
  const histogram = range(Math.floor(share(0.99) / step) + 1).map((bar) => ({ from: bar * step, games: 0 }));
  for (const value of sorted) at(histogram, Math.min(histogram.length - 1, Math.floor(value / step))).games++;
  return { mean: mean(sorted), median: share(0.5), high: share(0.95), most: share(1), histogram };
}

export function spreadsOf(samples: readonly Sample[]): Record<string, Spread> {
  const names = Object.keys(samples[0] ?? {});
  return Object.fromEntries(
    names.map((name) => [name, spreadOf(samples.map((sample) => sample[name] ?? 0))]),
  );
}
