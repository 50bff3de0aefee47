import { maxBy } from 'es-toolkit';
import { findGame } from '../../games';
import { ranked } from '../../kit/results';
import { at, groupsOf } from '../../lists';
import type { Evening } from '../evening';
import type { People } from '../people/people';
import type { Season } from '../season';
import type { Played } from '../play/play';

export interface ContestEntry {
  /** Null for a computer. */
  person: string | null;
  team: string | undefined;
  score: number;
  place: number;
  wonTie?: boolean;
}

/** What makes one column of the standings. */
export interface Contest {
  key: string;
  title: string;
  shows: string[];
  /** A quiz, or playing along: the teams in it gave answers of their own. */
  teams?: ContestEntry[];
  entries: ContestEntry[];
}

export const ALONG = 'along';

/** A game with no seats, whose players are the crowd. */
export const isQuiz = ({ seats }: Pick<Played, 'seats'>): boolean => seats.length === 0;

/** Adds up these points for each participant, leaves out anyone who was removed, and gives the rest their places. */
export function totalled(
  scores: readonly (readonly [string, number, (string | undefined)?])[],
  people: People,
  tieWinners: readonly string[] = [],
): ContestEntry[] {
  const winners = new Set(tieWinners.map((person) => people.season.resolve(person)));
  const totals = new Map<string, Omit<ContestEntry, 'place'>>();
  for (const [given, points, team] of scores) {
    const person = people.season.resolve(given);
    if (!people.isRemoved(person))
      totals.set(person, {
        person,
        team,
        score: points + (totals.get(person)?.score ?? 0),
        ...(winners.has(person) && { wonTie: true }),
      });
  }
  return ranked(
    [...totals.values()],
    ({ score }) => score,
    ({ wonTie }) => Number(wonTie ?? 0),
  );
}

/** The crowd's points over some shows. */
export function crowdIn(
  shows: readonly Played[],
  people: People,
): Pick<Contest, 'shows' | 'entries'> & { teams: ContestEntry[] } {
  const winners = shows.flatMap(({ tieWinners = [] }) => tieWinners);
  return {
    shows: shows.map(({ name }) => name),
    entries: totalled(
      shows.flatMap(({ crowd }) => crowd),
      people,
      winners,
    ),
    teams: totalled(
      shows.flatMap(({ teams }) => teams),
      people,
      winners,
    ),
  };
}

/** The shows whose points the crowd still has, since those were last set to zero. */
export function sinceZero({ play }: Evening, played: readonly Played[]): Played[] {
  return played.filter(
    ({ isStruck, startedAt, countFrom }) =>
      !isStruck && Math.max(startedAt, countFrom) >= play.value.alongFrom,
  );
}

/**
 * Leaves out each game that the same people have since played again, to its end, in the same item.
 * Other people who play in that item keep their own wins and prizes.
 */
export function withoutReplayed(played: readonly Played[], season: Season): readonly Played[] {
  const keyOf = ({ item, seats }: Played): string =>
    `${item} ${seats
      .map(({ person }) => season.resolve(person ?? ''))
      .toSorted()
      .join()}`;
  const finished = played.filter(({ item, isOver, isStruck }) => item !== null && isOver && !isStruck);
  const replayed = new Set(groupsOf(finished, keyOf).flatMap(([, tries]) => tries.slice(0, -1)));
  return replayed.size > 0 ? played.filter((show) => !replayed.has(show)) : played;
}

/** An item that is played again counts once: its last finished show, or else a quiz as far as it has got. */
function counted(played: readonly Played[]): Played[] {
  const candidates = played.filter(
    (show) => !show.isStruck && (isQuiz(show) ? show.crowd.length > 0 : show.isOver),
  );
  // Those who take turns at a game for one are not playing it again.
  const turnOf = ({ item, name, seats }: Played): string =>
    item ? `${item} ${seats.length === 1 && seats[0]?.person}` : name;
  return groupsOf(candidates, turnOf).flatMap(
    ([, tries]) => tries.findLast(({ isOver }) => isOver) ?? tries.slice(-1),
  );
}

function entriesOf(shows: readonly Played[], { season }: People): ContestEntry[] {
  const entries = shows.flatMap(({ seats }) =>
    seats.map(({ person, team, score, place = 0 }) => ({
      person: person && season.resolve(person),
      team,
      score,
      place,
    })),
  );
  if (shows.some(({ seats }) => seats.length > 1)) return entries;
  // Those who played alone, each in turn, are ranked together by their best.
  const best = groupsOf(entries, ({ person }) => person ?? '').flatMap(
    ([, tries]) => maxBy(tries, ({ score }) => score) ?? [],
  );
  return ranked(best, ({ score }) => score);
}

/** The evening's games, in the order in which they were played. */
export function contestsOf(evening: Evening, played: readonly Played[]): Contest[] {
  const keyOf = ({ seats, game, item, name }: Played): string =>
    seats.length === 1 ? `alone ${game}` : (item ?? name);
  return groupsOf(counted(played), keyOf).map(([key, shows]) => {
    const first = at(shows, 0);
    const isOneItem = shows.every(({ item }) => item === first.item);
    const title = isOneItem
      ? evening.plan.value.items.get(first.item ?? '')?.title || first.title
      : (findGame(first.game)?.title ?? first.game);
    return isQuiz(first)
      ? { key, title, ...crowdIn(shows, evening.people) }
      : { key, title, shows: shows.map(({ name }) => name), entries: entriesOf(shows, evening.people) };
  });
}

/** What the crowd has earned beside games that others were playing. */
export function alongIn(evening: Evening, played: readonly Played[]): Contest & { teams: ContestEntry[] } {
  const shows = sinceZero(evening, played).filter((show) => !isQuiz(show));
  return { key: ALONG, title: 'Playing along', ...crowdIn(shows, evening.people), shows: [] };
}
