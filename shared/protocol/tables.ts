/** What the host can put on the scoreboard. */
export const TABLES = [
  'standings',
  'winnings',
  'bracket',
  'league',
  'records',
  'code',
  'leaders',
  'teams',
] as const;
export type TableName = (typeof TABLES)[number];

/** A column of the standings gives points for each place, adds its own points, or doesn't count. */
export const COUNTINGS = ['place', 'points', 'none'] as const;
export type Counting = (typeof COUNTINGS)[number];

export interface StandingsColumn {
  /** The key under which the host's choice of `counts` is stored. */
  key: string;
  kind: 'game' | 'along' | 'earlier' | 'hand';
  title: string;
  counts: Counting;
  /** The shows that it is made of. */
  shows: string[];
}

export interface StandingsRow {
  id: string;
  name: string;
  place: number;
  points: number;
  wins: number;
  /** They have a result in some column that counts. */
  hasResult: boolean;
  /** What each column gives them. Null where they took no part, or it doesn't count. */
  cells: (number | null)[];
}

export interface Standings {
  of: 'people' | 'teams';
  columns: StandingsColumn[];
  /** Best first. */
  rows: StandingsRow[];
}

export interface LeagueRow {
  id: string;
  name: string;
  place: number;
  points: number;
  /** Places gained in the latest evening, or lost if negative. Null for a newcomer, and until there is a second evening. */
  movement: number | null;
  /** True if they first got a place in the latest evening, when the league already had others. */
  isNew: boolean;
  /** These three count only games that the season keeps records of. `total` adds up the scores of the games that they won. */
  played: number;
  wins: number;
  total: number;
}

export interface SeasonRecord {
  title: string;
  name: string;
  figure: number;
  isMoney: boolean;
}

export interface Champion {
  person: string;
  name: string;
  days: number;
  total: number;
  isRetired: boolean;
}

export interface StockedPrize {
  name: string;
  value: number;
  /** Without it, the prize never runs out. */
  quantity?: number;
}

/** What one person takes home from one game. */
export interface Winning {
  name: string;
  game: string;
  prizes: string[];
  /** Undefined in a game for points, or one that isn't over. */
  cash?: number;
  total?: number;
  /** The key of the draw that it was won in. */
  draw?: string;
}

/** One line of a table on air. */
export interface RankedLine {
  place: number;
  name: string;
  text: string | string[];
  color?: string;
  /** Places gained, or if negative lost. */
  movement?: number | 'new';
  /** True if the line is in first place with more than 0 points. */
  marked: boolean;
}

/** A table as the audience sees it. */
export type TableOnAir =
  | { kind: 'ranking'; title: string; lines: RankedLine[] }
  | { kind: 'winnings'; winnings: { name: string; text: string }[] }
  | { kind: 'bracket'; bracket: Bracket }
  | { kind: 'records'; records: SeasonRecord[] }
  | { kind: 'code' };

/** The host's page of tables. */
export interface TablesView {
  /** The evening's date. */
  date: number;
  standings: Standings;
  /** True if any team has a result, so the host can choose a table of teams. */
  hasTeams: boolean;
  /** The points for each place in a game. */
  points: number[];
  /** The shows that the host has struck out, and can bring back. */
  struck: { name: string; title: string }[];
  season: {
    name: string;
    evenings: number;
    mostDays: number;
    mostTotal: number | null;
    leagueBy: 'place' | 'points';
    leaguePoints: number[];
    bestEvenings: number | null;
    games: { id: string; title: string; returns: boolean; champions: Champion[] }[];
    league: LeagueRow[];
    records: SeasonRecord[];
  };
}

export interface Match {
  title: string;
  isNow: boolean;
  entrants: { name: string; state: 'waiting' | 'through' | 'out' | 'unknown' }[];
}

/** The rounds, from the heats to the final. */
export type Bracket = Match[][];
