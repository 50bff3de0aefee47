import { once, partition } from 'es-toolkit';
import { findGame } from '../../games';
import { ranked } from '../../kit/results';
import type { Item } from '../../protocol/order';
import type { Counting, Standings, StandingsColumn, StandingsRow } from '../../protocol/tables';
import type { Evening } from '../evening';
import { givenByHand, type Played } from '../play/play';
import { alongIn, type Contest, contestsOf, type ContestEntry } from './contests';

/** A host who never starts another evening gets the older games added up in one column. */
const MOST_COLUMNS = 100;

interface Gain {
  person: string;
  team: string | undefined;
  points: number;
  wins: number;
}

/** A column, with what it gives each person and each team. */
interface Tally {
  column: StandingsColumn;
  people: Gain[];
  teams: Gain[];
}

/** A score of nothing earns nothing, unless it wins a game outright. A draw between everyone is no win. */
function gainsOf(
  entries: readonly ContestEntry[],
  counts: Counting,
  byPlace: readonly number[],
  isQuiz: boolean,
): Gain[] {
  if (counts === 'none') return [];
  const firsts = entries.filter(({ place }) => place === 1).length;
  return entries.flatMap(({ person, team, score, place, wonTie = false }) => {
    if (person === null) return [];
    if (counts === 'points') return { person, team, points: score, wins: Number(wonTie) };
    const earns = score > 0 || (!isQuiz && place === 1 && firsts === 1 && entries.length > 1);
    const isWin = earns && place === 1 && (entries.length === 1 || firsts < entries.length);
    return { person, team, points: earns ? (byPlace[place - 1] ?? 0) : 0, wins: Number(isWin) };
  });
}

const forTeams = (gains: readonly Gain[]): Gain[] =>
  gains.flatMap((gain) => (gain.team ? { ...gain, person: gain.team } : []));

/** An evening of quizzes alone adds up their points. Any other goes by place. */
function usualCounting({ plan, items }: Evening, contests: readonly Contest[]): Counting {
  const counts = (key: string): boolean => plan.value.counts.get(key) !== 'none';
  const isSeated = (item: Item): boolean =>
    item.kind === 'game' &&
    !item.skipped &&
    counts(item.id) &&
    findGame(item.game)?.modes[item.mode]?.seats[1] !== 0;
  return contests.some(({ key, teams }) => !teams && counts(key)) || items.some(isSeated)
    ? 'place'
    : 'points';
}

function talliesOf(evening: Evening, played: readonly Played[]): Tally[] {
  const { counts: chosen, points } = evening.plan.value;
  const tallyOf = (
    { key, title, shows, entries, teams }: Contest,
    kind: StandingsColumn['kind'],
    usual: Counting,
  ): Tally => {
    const counts = chosen.get(key) ?? usual;
    const people = gainsOf(entries, counts, points, teams !== undefined);
    return {
      column: { key, kind, title, counts, shows },
      people,
      teams: teams ? gainsOf(teams, counts, points, true) : forTeams(people),
    };
  };
  const contests = contestsOf(evening, played);
  const usual = usualCounting(evening, contests);
  const games = contests.map((contest) => tallyOf(contest, 'game', usual));
  const earlier = games.splice(0, Math.max(0, games.length - MOST_COLUMNS));
  const along = alongIn(evening, played);
  const byHand = givenByHand(evening.play).map((given) => ({ team: undefined, ...given, wins: 0 }));
  const summed = (kind: 'earlier' | 'hand', title: string, people: Gain[], teams: Gain[]): Tally => ({
    column: { key: kind, kind, title, counts: 'points', shows: [] },
    people,
    teams,
  });
  return [
    ...(earlier.length > 0
      ? [
          summed(
            'earlier',
            'Earlier games',
            earlier.flatMap(({ people }) => people),
            earlier.flatMap(({ teams }) => teams),
          ),
        ]
      : []),
    ...games,
    ...(along.entries.length > 0 ? [tallyOf(along, 'along', 'none')] : []),
    summed('hand', 'By hand', byHand, forTeams(byHand)),
  ];
}

function tableOf(
  { people }: Evening,
  played: readonly Played[],
  tallies: readonly Tally[],
  of: Standings['of'],
): Standings {
  const rows = new Map<string, Omit<StandingsRow, 'place'>>();
  // If a participant is missing from the season's file, their name is taken from their podium.
  const onPodiums = once(
    () => new Map(played.flatMap(({ seats }) => seats.map(({ person, name }) => [person, name]))),
  );
  const rowOf = (id: string): Omit<StandingsRow, 'place'> => {
    const row = rows.get(id) ?? {
      id,
      name: people.nameOf(id) ?? onPodiums().get(id) ?? '?',
      points: 0,
      wins: 0,
      hasResult: false,
      cells: tallies.map(() => null),
    };
    rows.set(id, row);
    return row;
  };

  const haveMembers = new Set(people.present.map((person) => people.season.get(person)?.team));
  for (const id of of === 'teams' ? people.present.filter((each) => people.isTeam(each)) : people.listed)
    if (of === 'teams' || !haveMembers.has(id)) rowOf(id);
  for (const [column, tally] of tallies.entries())
    for (const { person, points, wins } of tally[of]) {
      if (people.isRemoved(person)) continue;
      const row = rowOf(people.season.resolve(person));
      row.cells[column] = (row.cells[column] ?? 0) + points;
      Object.assign(row, { points: row.points + points, wins: row.wins + wins, hasResult: true });
    }

  const playersFirst = partition([...rows.values()], ({ hasResult }) => hasResult).flat();
  return {
    of,
    columns: tallies.map(({ column }) => column),
    rows: ranked(
      playersFirst,
      ({ points }) => points,
      ({ wins }) => wins,
    ),
  };
}

/** Everyone's or every team's, best first. Wins break a tie. Computers take places in a game, but have no standing. */
export function standingsOf(evening: Evening, played: readonly Played[], of: Standings['of']): Standings {
  return tableOf(evening, played, talliesOf(evening, played), of);
}

/** The standings that decide the evening: those that the host has chosen, or else the teams' once members have scored for a team. */
export function headlineOf(evening: Evening, played: readonly Played[]): Standings {
  const tallies = talliesOf(evening, played);
  const isByTeams = tallies.some(({ people }) => people.some(({ person, team }) => team && team !== person));
  return tableOf(
    evening,
    played,
    tallies,
    evening.plan.value.standingsOf ?? (isByTeams ? 'teams' : 'people'),
  );
}
