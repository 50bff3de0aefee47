import { range } from 'es-toolkit';
import type { Mode } from '../../../kit/seats';
import { type Face, STANDARD_DICE } from './dice';

export const MODES = {
  solitaire: { label: 'Solitaire', seats: [1, 1] },
  versus: { label: 'VS: a race to a goal', seats: [1, 2] },
} satisfies Record<string, Mode>;

export const LENGTHS = range(8).map((index) => 5 * (index + 1));
export const GOALS = { min: 10_000, max: 99_999 };

export interface Options {
  rounds: number;
  goal: number;
  /** Holding all seven dice banks the round. */
  autoBank: boolean;
  dice: Face[][];
}

export const STANDARD_OPTIONS: Options = { rounds: 10, goal: 15_000, autoBank: true, dice: STANDARD_DICE };

export const VERSUS_TABLE = 'VS';

export function solitaireTable(rounds: number): string {
  return `${rounds} rounds`;
}

export const RECORD_TABLES = [...LENGTHS.map(solitaireTable), VERSUS_TABLE];
