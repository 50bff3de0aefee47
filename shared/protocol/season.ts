import type { Returning } from '../kit/seats';

export interface SeasonRow {
  place: number;
  name: string;
  games: number;
  wins: number;
  /** From the games that they won. */
  total: number;
}

export interface SeasonRecord {
  title: string;
  name: string;
  figure: number;
  isMoney: boolean;
}

export type SeasonOnAir = { name: string } & ({ table: SeasonRow[] } | { records: SeasonRecord[] });

export interface SeasonView {
  /** To the set-up page's game, while that page is open. */
  returning?: Returning;
  /** Only while its page is open. */
  page: {
    name: string;
    evenings: number;
    mostDays: number;
    mostTotal: number | null;
    games: {
      id: string;
      title: string;
      returns: boolean;
      champions: { name: string; days: number; total: number; isRetired: boolean }[];
    }[];
    table: SeasonRow[];
    records: SeasonRecord[];
  } | null;
}
