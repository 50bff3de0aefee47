import { mapValues } from 'es-toolkit';
import { scoresAreMoney } from '../../engine/seats';
import type { Show } from '../../engine/show';
import type { GameResult } from '../../kit/results';
import { at } from '../../lists';
import type { CrowdScores } from '../crowd/scores';
import type { People } from '../people/people';
import type { Season } from '../season';
import type { Entrant, ShowResult, ShowRow } from './play';

type TeamOf = (person: string) => string | undefined;

function seatsOf({ game, state, seats }: Show, outcome: GameResult | null, teamOf: TeamOf): Entrant[] {
  return state.players.map(({ person, playedBy }, index) => {
    const { name, score, human } = at(seats, index);
    const who = playedBy ?? ((human && person) || null);
    const placing = outcome?.placings[index];
    const records = (outcome?.records ?? []).flatMap(({ player, ...record }) =>
      player === index + 1 ? record : [],
    );
    const prizes = (who && game.prizes?.heldBy(state, index + 1)) || [];
    const team = who && teamOf(who);
    return {
      person: who,
      name,
      score: placing?.score ?? score,
      ...(team && { team }),
      ...(placing && { place: placing.place }),
      ...(outcome?.feats && { feats: mapValues(outcome.feats, (figures) => figures[index] ?? 0) }),
      ...(prizes.length > 0 && { prizes }),
      ...(records.length > 0 && { records }),
    };
  });
}

/** Everyone stays in the team that they were in when the show was last left, so that the past stays put. */
export function teamsIn(last: Pick<ShowResult, 'crowd' | 'seats'> | null, people: People): TeamOf {
  const before = [
    ...(last?.crowd ?? []).map(([person, , team]) => [person, team] as const),
    ...(last?.seats ?? []).flatMap(({ person, team }) => (person ? [[person, team] as const] : [])),
  ];
  // Someone who has been merged into another participant passes on their team, unless that participant is a
  // team.
  const passedOn = before.flatMap(([person, team]) =>
    team ? [[people.season.resolve(person), team] as const] : [],
  );
  const then = new Map([...passedOn.filter(([person]) => !people.isTeam(person)), ...before]);
  return (person) => (then.has(person) ? then.get(person) : people.teamOf(person));
}

/** What a show has come to, for the tables. */
export function resultOf(show: Show, scores: CrowdScores, teamOf: TeamOf): ShowResult {
  const outcome = show.game.outcome(show.state);
  return {
    isOver: outcome !== null,
    money: scoresAreMoney(show),
    seats: seatsOf(show, outcome, teamOf),
    crowd: scores.people.map(({ person, points }) => {
      const team = teamOf(person);
      return team ? [person, points, team] : [person, points];
    }),
    ...(scores.tieWinners.length > 0 && { tieWinners: scores.tieWinners }),
    teams: scores.teams.map(({ person, points }) => [person, points]),
    ...(scores.countFrom > 0 && { countFrom: scores.countFrom }),
    ...(scores.joined.length > 0 && { joined: scores.joined }),
  };
}

/** Whether the host has merged or separated people, or reset the crowd's points, since the result was worked out. */
export function isStale({ result, countFrom }: ShowRow, season: Season): boolean {
  if (!result) return false;
  return (
    (result.countFrom ?? 0) !== countFrom ||
    (result.joined ?? []).some(([given, person]) => season.resolve(given) !== person) ||
    result.crowd.some(([person]) => season.resolve(person) !== person)
  );
}
