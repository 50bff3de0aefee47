import type { PollKind, Poll, PollForm } from './poll';
import { ranked } from './results';

/** An answer that counts, and how many milliseconds it took. */
export interface Given {
  given: string;
  ms: number;
}

/** Each participant's answer to a poll, and each team's, by their ids. */
export interface Answered {
  people: ReadonlyMap<string, Given>;
  teams: ReadonlyMap<string, Given>;
}

/** A poll whose answer the audience has been told. */
export interface Settled extends Answered {
  kind: PollKind;
  /** How many of its kind came before it. */
  place: number;
  text: string;
  form?: PollForm;
  choices: readonly { label: string; worth: number }[];
  right: readonly number[];
  /** How long the bonus for speed takes to run down, or 0 if there is no bonus. */
  bonusMs: number;
}

/** The crowd and its answers, as a game's rules and views may read them. It is replaced whenever its people change. */
export interface Room {
  /** The ids of the people who are here by phone or in chat. */
  crowd: readonly string[];
  /** The teams that are here, with or without a phone. */
  teams: readonly string[];
  /** Oldest first. */
  readonly settled: readonly Settled[];
  /** Returns the same object until another answer comes. */
  answersTo(poll: Poll): Answered;
  /** Given a team's id, this returns that same id. */
  teamOf(person: string): string | undefined;
  /** Undefined for someone who is unknown, or whom the host has removed. */
  nameOf(person: string): string | undefined;
  /** Returns the current id of a participant who may have been merged into another. */
  resolve(person: string): string;
}

const NO_ANSWERS: Answered = { people: new Map(), teams: new Map() };

export const EMPTY_ROOM: Room = {
  crowd: [],
  teams: [],
  settled: [],
  answersTo: () => NO_ANSWERS,
  teamOf: () => undefined,
  nameOf: () => undefined,
  resolve: (person) => person,
};

export const SIDES = ['people', 'teams'] as const;
export type Side = (typeof SIDES)[number];

export interface Earned {
  /** From 0 for wrong to 1 for right. */
  credit: number;
  points: number;
  ms: number;
}

/** What one poll gave each participant and each team. */
export type Earnings = Record<Side, Map<string, Earned>> & { settled: Settled; answer: string };

/** A right answer at once is worth double, where speed counts. Half marks can make half points. */
export function earned(credit: number, worth: number, ms: number, bonusMs: number): Earned {
  const bonus = bonusMs > 0 ? Math.max(0, 1 - ms / bonusMs) : 0;
  return { credit, ms, points: credit * Math.round(worth * (1 + bonus)) };
}

export interface Score {
  person: string;
  points: number;
}

/** Best first. Of those who are level, the one whose right answers were quicker comes first. */
export function totalsOf(earnings: readonly Earnings[], side: Side): Score[] {
  const totals = new Map<string, Score & { ms: number }>();
  for (const each of earnings)
    for (const [person, { points, ms }] of each[side]) {
      const total = totals.get(person) ?? { person, points: 0, ms: 0 };
      total.points += points;
      if (points > 0) total.ms += ms;
      totals.set(person, total);
    }
  return ranked(
    [...totals.values()],
    ({ points }) => points,
    ({ ms }) => -ms,
  );
}
