import { pick } from 'es-toolkit';
import { GAMES } from '../../games';
import { common, inCrowd } from '../../kit/common-words';
import { formatMoney, formatNumber } from '../../kit/money';
import type { RankedLine, TableName, TableOnAir, TablesView } from '../../protocol/tables';
import { summaryOf } from '../archive';
import { leadersIn } from '../crowd/leaders';
import type { Evening } from '../evening';
import { dateOf } from '../evenings/views';
import { Caster } from '../order/casting';
import { bracketOf } from '../order/heats';
import type { Played } from '../play/play';
import type { Tonight } from '../tonight';
import { championsOf, leagueOf, seasonRecords, winnerReturns } from './league';
import { headlineOf } from './standings';
import { winningInWords, winningsOf } from './winnings';

/** Nobody is crowned for a score of nothing. */
function ranking<Row extends { place: number; name: string; points: number }>(
  title: string,
  rows: readonly Row[],
  more: (row: Row) => Partial<RankedLine> = () => ({}),
): TableOnAir {
  const lines = rows.map((row) => ({
    place: row.place,
    name: row.name,
    text: common('points', { count: row.points }),
    marked: row.place === 1 && row.points > 0,
    ...more(row),
  }));
  return { kind: 'ranking', title, lines };
}

function standingsOnAir(evening: Evening): TableOnAir {
  const { of, rows } = headlineOf(evening, evening.played);
  return ranking(common(of === 'teams' ? 'teamStandings' : 'standings'), rows, ({ id }) => ({
    color: evening.season.get(id)?.color,
  }));
}

export function tableOnAir(name: TableName, { evening, home, past }: Tonight): TableOnAir {
  const { season } = evening;
  switch (name) {
    case 'standings':
      return standingsOnAir(evening);
    case 'winnings':
      return {
        kind: name,
        winnings: winningsOf(evening)
          .map((each) => ({ name: each.name, text: winningInWords(each) }))
          .filter(({ text }) => text !== ''),
      };
    case 'bracket':
      return { kind: name, bracket: bracketOf(new Caster(evening)) };
    case 'league':
      return ranking(
        season.book.value.name || common('season'),
        leagueOf(past.ofSeason(), season),
        ({ points, wins, total, movement, isNew }) => ({
          movement: isNew ? 'new' : (movement ?? undefined),
          text: [
            common('points', { count: points }),
            ...(wins > 0
              ? [
                  [common('winCount', { count: wins }), ...(total > 0 ? [formatMoney(total)] : [])].join(
                    ' · ',
                  ),
                ]
              : []),
          ],
        }),
      );
    case 'records':
      return { kind: name, records: seasonRecords(past.ofSeason(), season) };
    case 'code':
      return { kind: name };
    default: {
      const board = leadersIn(home);
      const title = inCrowd(board.isQuiz ? name : (`${name}Along` as const));
      return ranking(title, board[name === 'teams' ? name : 'people'], ({ points }) => ({
        text: formatNumber(points),
      }));
    }
  }
}

export function unlessEmpty(table: TableOnAir): TableOnAir | null {
  return Object.values(table).some((field) => Array.isArray(field) && field.length === 0) ? null : table;
}

export function tablesViewOf({ evening, past }: Tonight): TablesView {
  const { season, played, plan, people } = evening;
  const evenings = past.ofSeason();
  return {
    date: dateOf(summaryOf(evening)),
    standings: headlineOf(evening, played),
    hasTeams: people.present.some((person) => people.isTeam(person)),
    points: plan.value.points,
    struck: played.flatMap(({ name, title, isStruck }) => (isStruck ? { name, title } : [])),
    season: {
      ...pick(season.book.value, [
        'name',
        'mostDays',
        'mostTotal',
        'leagueBy',
        'leaguePoints',
        'bestEvenings',
      ]),
      evenings: evenings.filter(({ standings }) => standings.length > 0).length,
      games: GAMES.filter((game) => game.season).map((game) => ({
        id: game.id,
        title: game.title,
        returns: winnerReturns(season, game),
        champions: championsOf(evenings, season, game.id),
      })),
      league: leagueOf(evenings, season),
      records: seasonRecords(evenings, season),
    },
  };
}

/** An evening's shows as the audience has seen them. What is done behind Holding waits until that is lifted. */
export function playedOnAir({ evening, home }: Tonight, of = evening): readonly Played[] {
  const { resultBeforeHolding } = evening.play.value;
  return resultBeforeHolding && home === of ? of.playedWith(resultBeforeHolding) : of.played;
}
