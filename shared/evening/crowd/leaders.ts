import { uniq } from 'es-toolkit';
import { ranked } from '../../kit/results';
import { MOST_SEATS } from '../../kit/seats';
import type { Leader } from '../../protocol/crowd';
import type { Evening } from '../evening';
import type { Played } from '../play/play';
import { crowdIn, type ContestEntry, isQuiz, sinceZero } from '../tables/contests';

export interface Leaderboard {
  /** True if the points are the running quiz's, and false if they are from playing along. */
  isQuiz: boolean;
  /** Those who are here, best first. */
  people: (Leader & { person: string })[];
  teams: (Leader & { person: string })[];
}

const runningQuiz = (played: readonly Played[]): Played | undefined =>
  played.findLast((show) => show.isOpen && isQuiz(show));

/** Everyone in the crowd, with their points from these shows. */
export function leaderboardOf({ people }: Evening, shows: readonly Played[]): Omit<Leaderboard, 'isQuiz'> {
  const { entries, teams } = crowdIn(shows, people);
  const lines = (scored: readonly ContestEntry[], here: readonly string[]): Leaderboard['people'] => {
    const points = new Map(scored.map(({ person, score }) => [person ?? '', score]));
    const winners = new Set(scored.flatMap(({ person, wonTie }) => (wonTie ? person : [])));
    const isHere = new Set(here);
    const all = uniq([...points.keys(), ...here]).filter((person) => isHere.has(person));
    return ranked(
      all.map((person) => ({ person, name: people.nameOf(person) ?? '', points: points.get(person) ?? 0 })),
      (line) => line.points,
      ({ person }) => Number(winners.has(person)),
    );
  };
  const { crowd } = people;
  const theirTeams = crowd
    .flatMap((person) => people.teamOf(person) ?? [])
    .filter((team) => !people.isRemoved(team));
  // A paper team has points, and no phone.
  const onPaper = entries.flatMap(({ person }) =>
    person && people.isTeam(person) && people.isPresent(person) ? person : [],
  );
  return { people: lines(entries, [...crowd, ...onPaper]), teams: lines(teams, [...theirTeams, ...onPaper]) };
}

/** The leaderboard that the screens and the phones show. */
export function leadersIn(evening: Evening): Leaderboard {
  const quiz = runningQuiz(evening.played);
  const shows = quiz ? [quiz] : sinceZero(evening, evening.played).filter((show) => !isQuiz(show));
  return { isQuiz: quiz !== undefined, ...leaderboardOf(evening, shows) };
}

/** Ranks the crowd by the running quiz, or else by all that it has answered tonight. */
export function bestIn(evening: Evening, played = evening.played): Omit<Leaderboard, 'isQuiz'> {
  const quiz = runningQuiz(played);
  return leaderboardOf(evening, quiz ? [quiz] : sinceZero(evening, played));
}

/** The best of those who have phones, and so can take a seat. */
export function bestOfCrowd(evening: Evening): string[] {
  return bestIn(evening)
    .people.flatMap(({ person }) => (evening.people.came(person) === 'phone' ? person : []))
    .slice(0, MOST_SEATS);
}
