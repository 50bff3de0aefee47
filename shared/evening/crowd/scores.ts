import type { ShowData } from '../../engine/show-data';
import { inWords, isRightChoice } from '../../kit/answer-forms';
import {
  type Earned,
  earned,
  type Earnings,
  type Given,
  type Room,
  type Score,
  type Settled,
  totalsOf,
} from '../../kit/room';
import type { ShowRoom } from './room';

/** Each list is best first. */
export interface CrowdScores {
  people: Score[];
  teams: Score[];
  /** Those who shared first place, and won the tie-break. */
  tieWinners: string[];
  countFrom: number;
  joined: [string, string][];
}

export interface Scored {
  earnings: Earnings[];
  tieWinners: string[];
}

/** Beside a game that others are playing, an answer gets what its choice is worth. */
export function earnedAlong(
  { choices, right, bonusMs }: Pick<Settled, 'choices' | 'right' | 'bonusMs'>,
  { given, ms }: Given,
): Earned {
  return earned(Number(isRightChoice({}, given, right)), choices[Number(given) - 1]?.worth ?? 0, ms, bonusMs);
}

const along = new WeakMap<readonly Settled[], Scored>();

function scoredAlong(all: readonly Settled[]): Scored {
  const earningsOf = (settled: Settled): Earnings => {
    const of = (answers: Settled['people']): Earnings['people'] =>
      new Map(Array.from(answers, ([person, given]) => [person, earnedAlong(settled, given)]));
    return {
      settled,
      answer: inWords(settled, settled.right.join()),
      people: of(settled.people),
      teams: of(settled.teams),
    };
  };
  const scored = along.get(all) ?? {
    earnings: all.filter(({ kind }) => kind !== 'vote').map(earningsOf),
    tieWinners: [],
  };
  along.set(all, scored);
  return scored;
}

/** What each of a show's polls has given the crowd. It is the same object until a point changes. */
export function scoredIn(
  { game, state }: Pick<ShowData, 'game' | 'state'>,
  room: Room,
  isCovered = true,
): Scored {
  return game.crowd?.scores?.(state, room, isCovered) ?? scoredAlong(room.settled);
}

export function scoresOf({ earnings, tieWinners }: Scored, { countFrom, joined }: ShowRoom): CrowdScores {
  return {
    people: totalsOf(earnings, 'people'),
    teams: totalsOf(earnings, 'teams'),
    tieWinners,
    countFrom,
    joined,
  };
}
