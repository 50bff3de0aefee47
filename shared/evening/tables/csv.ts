import Papa from 'papaparse';
import { applyChanges, copyOf } from '../../engine/changes';
import { logEntryOf } from '../../engine/history';
import { scoresIn } from '../../engine/seats';
import type { ShowData } from '../../engine/show';
import { locale } from '../../kit/locale';
import type { Winning } from '../../protocol/views';
import type { Evening, Person } from '../evening';
import { entrantsOf, seasonRecords, seasonTable, type Season } from './league';
import { contestsOf, keyOf, standingsOf } from './standings';

/** A spreadsheet would run a cell that starts with one of these. */
const FORMULA = /^\s*[=+\-@]|^[\t\r]/;
const BYTE_ORDER_MARK = '\ufeff';

/** The mark at the start makes Excel read it as UTF-8. */
export function asCsv(rows: (string | number)[][], delimiter = ','): string {
  return `${BYTE_ORDER_MARK}${Papa.unparse(rows, { escapeFormulae: FORMULA, delimiter })}\r\n`;
}

export function localTime(at: number): string {
  const shifted = new Date(at - new Date(at).getTimezoneOffset() * 60_000);
  return shifted.toISOString().slice(0, 19).replace('T', ' ');
}

/** The log with everyone's score after each action. */
export function logAsCsv({ game, first, history }: ShowData): string {
  const state = copyOf(first);
  const rows = history.lines.flatMap((_line, index) => {
    const record = history.recordAt(index);
    applyChanges(state, record.changes);
    if (record.type === 'time') return [];
    const { at, label, forced } = logEntryOf(record);
    const scores =
      record.type === 'note' ? [] : scoresIn(game, state).flatMap(({ name, score }) => [name, score]);
    return [[localTime(at), label, forced ? 'forced' : '', ...scores]];
  });
  const seats = state.players.flatMap((_, index) => [`Player ${index + 1}`, `Score ${index + 1}`]);
  return asCsv([['Time', 'Action', 'Forced', ...seats], ...rows]);
}

export function eveningAsCsv(evening: Evening): string {
  const contests = contestsOf(evening.played);
  const adjustments = new Map(evening.people.map(({ id, adjustment }) => [id, adjustment]));
  const isAdjusted = evening.people.some(({ adjustment }) => adjustment !== 0);
  const rows = standingsOf(evening).map(({ key, place, name, points, wins }) => {
    const own = contests.map(({ results }) => results.find((each) => !each.computer && keyOf(each) === key));
    return [
      place,
      name,
      points,
      wins,
      ...own.flatMap((result) => [result?.place ?? '', result?.score ?? '']),
      ...(isAdjusted ? [adjustments.get(key) ?? 0] : []),
    ];
  });
  const games = contests.flatMap(({ title }) => [`${title}: place`, `${title}: score`]);
  return asCsv([
    ['Place', 'Player', 'Points', 'Wins', ...games, ...(isAdjusted ? ['Points by hand'] : [])],
    ...rows,
  ]);
}

export function winningsAsCsv(winnings: readonly Winning[]): string {
  const { currency } = locale();
  return asCsv([
    ['Player', 'Game', 'Prizes', `Cash (${currency})`, `Total (${currency})`],
    ...winnings.map(({ name, game, prizes, cash, total }) => [
      name,
      game,
      prizes.join('; '),
      cash ?? '',
      total ?? '',
    ]),
  ]);
}

/** The table, the records and every game, one under another. */
export function seasonAsCsv(
  season: Season,
  people: readonly Person[],
  featTitles: Record<string, string>,
): string {
  const { currency } = locale();
  const evenings = [...new Set(season.entries.map(({ evening }) => evening))];
  return asCsv([
    ['Place', 'Player', 'Games', 'Wins', `Winnings (${currency})`],
    ...seasonTable(season, people).map(({ place, name, games, wins, total }) => [
      place,
      name,
      games,
      wins,
      total,
    ]),
    [],
    ['Record', 'Player', 'Figure'],
    ...seasonRecords(season, people, featTitles).map(({ title, name, figure }) => [title, name, figure]),
    [],
    ['Evening', 'Player', 'Game', 'Place', `Score (${currency})`, ...Object.values(featTitles)],
    ...entrantsOf(season, people).map(({ entry, name, place, score, feats }) => [
      evenings.indexOf(entry.evening) + 1,
      name,
      entry.title,
      place,
      score,
      ...Object.keys(featTitles).map((feat) => feats[feat] ?? 0),
    ]),
  ]);
}
