import { maxBy, partition, sum, sumBy, uniq } from 'es-toolkit';
import type { Game } from '../../engine/game';
import { findGame, gameCalled, GAMES } from '../../games';
import { common } from '../../kit/common-words';
import { ranked } from '../../kit/results';
import { type Returning, type Sitter, unnamedSeatOf } from '../../kit/seats';
import { groupsOf } from '../../lists';
import type { Champion, LeagueRow, SeasonRecord } from '../../protocol/tables';
import type { EveningSummary } from '../archive';
import type { Evening } from '../evening';
import type { Past } from '../past';
import type { Entrant, Played } from '../play/play';
import { withoutReplayed } from './contests';
import type { Season } from '../season';

/** One person's part in one finished game that the season keeps records of. */
export interface Appearance extends Entrant {
  person: string;
  place: number;
  /** A draw between everyone is not a win. */
  isWin: boolean;
  show: Played;
  /** Which of the season's evenings, from 1. */
  evening: number;
}

const countsForSeason = ({ game, isOver, isStruck, inLeague }: Played): boolean =>
  isOver && !isStruck && inLeague && findGame(game)?.season !== undefined;

/** Computers and unnamed seats are left out. */
function appearancesIn(show: Played, season: Season, evening = 0): Appearance[] {
  const isAllLevel = show.seats.length > 1 && show.seats.every(({ place }) => place === 1);
  return show.seats.flatMap(({ person, name, place = 0, ...seat }) =>
    person && !unnamedSeatOf(person)
      ? {
          ...seat,
          person: season.resolve(person),
          name: season.nameOf(person) ?? name,
          place,
          isWin: place === 1 && !isAllLevel,
          show,
          evening,
        }
      : [],
  );
}

export function appearancesOf(
  evenings: readonly Pick<EveningSummary, 'shows'>[],
  season: Season,
): Appearance[] {
  return evenings.flatMap(({ shows }, index) =>
    withoutReplayed(shows, season)
      .filter(countsForSeason)
      .flatMap((show) => appearancesIn(show, season, index + 1)),
  );
}

export function winnerReturns({ book }: Season, game: Pick<Game, 'id' | 'season'>): boolean {
  return game.season !== undefined && (book.value.returns[game.id] ?? game.season.winnerReturns);
}

/** The winners of a game's latest show in the season, or of the one before the show that is named. */
export function championsOf(
  evenings: readonly EveningSummary[],
  season: Season,
  game: string,
  before?: string,
): Champion[] {
  const { mostDays, mostTotal } = season.book.value;
  let champions: Champion[] = [];
  for (const show of evenings.flatMap(({ shows }) => withoutReplayed(shows, season))) {
    if (show.name === before) break;
    if (show.game !== game || !countsForSeason(show)) continue;
    const reigning = champions.filter(({ isRetired }) => !isRetired);
    champions = appearancesIn(show, season)
      .filter(({ place, isWin, score }) => isWin || (place === 1 && score > 0))
      .map(({ person, name, score }) => {
        const old = reigning.find((each) => each.person === person);
        const [days, total] = [(old?.days ?? 0) + 1, (old?.total ?? 0) + score];
        return { person, name, days, total, isRetired: days >= mostDays || total >= (mostTotal ?? Infinity) };
      });
  }
  return champions;
}

/** The champions who are seated automatically in a game's next show, and those who must give up their seats. */
export function returningTo(game: Game, { season, people }: Evening, past: Past): Returning {
  const all = winnerReturns(season, game) ? championsOf(past.ofSeason(), season, game.id) : [];
  const [retired, champions] = partition(
    all,
    ({ isRetired, person }) => isRetired || people.isRemoved(person),
  );
  const sitters = (some: Champion[]): Sitter[] => some.map(({ person, name }) => ({ person, name }));
  return { champions: sitters(champions), retired: sitters(retired) };
}

/** Whoever won the latest game whose winner comes back, unless they have retired. */
export function reigningChampions(evenings: readonly EveningSummary[], season: Season): Champion[] {
  const latest = evenings
    .flatMap(({ shows }) => shows)
    .findLast((show) => countsForSeason(show) && winnerReturns(season, gameCalled(show.game)));
  return latest ? championsOf(evenings, season, latest.game).filter(({ isRetired }) => !isRetired) : [];
}

/** The league, with what the latest evening that has a result did to each row. */
export function leagueOf(evenings: readonly EveningSummary[], season: Season): LeagueRow[] {
  // The open evening's standings are worked out each time that they are read.
  const all = evenings.map(({ shows, standings }) => ({ shows, standings }));
  const latest = all.findLastIndex(({ standings }) => standings.length > 0);
  const before = new Map(
    tableAfter(all.slice(0, Math.max(0, latest)), season).map(({ id, place }) => [id, place]),
  );
  return tableAfter(all, season).map((row) => {
    const was = before.get(row.id);
    return {
      ...row,
      movement: was === undefined ? null : was - row.place,
      isNew: was === undefined && before.size > 0,
    };
  });
}

/** By the points from each evening's standings. Wins, and then winnings, break a tie. */
function tableAfter(
  evenings: readonly Pick<EveningSummary, 'shows' | 'standings'>[],
  season: Season,
): Omit<LeagueRow, 'movement' | 'isNew'>[] {
  const { leagueBy, leaguePoints, bestEvenings } = season.book.value;
  const earned = evenings.flatMap(({ standings }) =>
    standings.flatMap(({ id, points, place }) =>
      unnamedSeatOf(id)
        ? []
        : { id, points: leagueBy === 'points' ? points : points > 0 ? (leaguePoints[place - 1] ?? 0) : 0 },
    ),
  );
  const byEvening = new Map(groupsOf(earned, ({ id }) => id));
  const games = new Map(groupsOf(appearancesOf(evenings, season), ({ person }) => person));

  const rows = uniq([...games.keys(), ...byEvening.keys()]).map((id) => {
    const own = games.get(id) ?? [];
    const firsts = own.filter(({ place }) => place === 1);
    const best = (byEvening.get(id) ?? []).map(({ points }) => points).toSorted((a, b) => b - a);
    return {
      id,
      name: season.nameOf(id) ?? own.at(-1)?.name ?? '?',
      points: sum(best.slice(0, bestEvenings ?? undefined)),
      played: own.length,
      wins: own.filter(({ isWin }) => isWin).length,
      total: sumBy(firsts, ({ score }) => score),
    };
  });
  return ranked(
    rows,
    ({ points }) => points,
    ({ wins }) => wins,
    ({ total }) => total,
  );
}

/** The titles of the feats that the season keeps records of, by their names. */
export function featTitles(): Record<string, string> {
  return Object.fromEntries(GAMES.flatMap(({ season }) => Object.entries(season?.feats() ?? {})));
}

/** A record stays with whoever set it first. */
export function seasonRecords(evenings: readonly EveningSummary[], season: Season): SeasonRecord[] {
  const appearances = appearancesOf(evenings, season);
  const best = (title: string, isMoney: boolean, figureOf: (each: Appearance) => number): SeasonRecord[] => {
    const holder = maxBy(appearances, figureOf);
    return holder && figureOf(holder) > 0
      ? [{ title, name: holder.name, figure: figureOf(holder), isMoney }]
      : [];
  };
  return [
    ...best(common('biggestWin'), true, ({ place, score }) => (place === 1 ? score : 0)),
    ...Object.entries(featTitles()).flatMap(([feat, title]) =>
      best(title, false, ({ feats }) => feats?.[feat] ?? 0),
    ),
  ];
}
