import Papa from 'papaparse';
import { applyChanges, copyOf } from '../../engine/changes';
import { logEntryOf } from '../../engine/history';
import { scoresIn } from '../../engine/seats';
import type { ShowData } from '../../engine/show-data';
import { gameCalled } from '../../games';
import { locale } from '../../kit/locale';
import type { Winning } from '../../protocol/tables';
import type { EveningSummary } from '../archive';
import type { Evening } from '../evening';
import type { Season } from '../season';
import { contestsOf } from './contests';
import { appearancesOf, featTitles, leagueOf, seasonRecords } from './league';
import { headlineOf } from './standings';

const BYTE_ORDER_MARK = '\ufeff';
/**
 * Matches where a spreadsheet would see a formula begin. That can be in mid-text, if it splits cells at
 * another separator.
 */
const BEFORE_FORMULA = /(?<=^|[,;\t\r\n])(?=[\s"]*[=+\-@])|^(?=[\t\r])/g;
const MONTH = 'jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec';
/** Matches text that a spreadsheet would read as a number, a date, a time or a boolean, and so would reformat. */
const NOT_TEXT = new RegExp(
  `^(?!(0|[1-9]\\d{0,14})$)((?=.*\\d)([^\\p{L}]|e|[ap]m|t|(${MONTH})\\p{L}*)+|true|false)$`,
  'iu',
);

function asText(cell: string): string {
  const text = cell.replace(BEFORE_FORMULA, "'");
  return !text.startsWith("'") && NOT_TEXT.test(text.trim()) ? `'${text}` : text;
}

/** The byte order mark makes Excel read the file as UTF-8. A leading apostrophe makes it treat a cell as text. */
export function asCsv(rows: (string | number | Date)[][], delimiter = ','): string {
  const cells = rows.map((row) =>
    row.map((cell) =>
      cell instanceof Date ? localTime(cell.getTime()) : typeof cell === 'string' ? asText(cell) : cell,
    ),
  );
  return `${BYTE_ORDER_MARK}${Papa.unparse(cells, { delimiter })}\r\n`;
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
    if (record.type === 'time' || record.type === 'crowd') return [];
    const { at, label, forced } = logEntryOf(record);
    const scores =
      record.type === 'note' ? [] : scoresIn(game, state).flatMap(({ name, score }) => [name, score]);
    return [[new Date(at), label, forced ? 'forced' : '', ...scores]];
  });
  const seats = state.players.flatMap((_, index) => [`Player ${index + 1}`, `Score ${index + 1}`]);
  return asCsv([['Time', 'Action', 'Forced', ...seats], ...rows]);
}

export function standingsAsCsv(evening: Evening): string {
  const { of, rows, columns } = headlineOf(evening, evening.played);
  const byKey = new Map(contestsOf(evening, evening.played).map((contest) => [contest.key, contest]));
  const games = columns.flatMap(({ key, counts }) => (counts !== 'none' && byKey.get(key)) || []);
  const results = games.map(
    ({ entries, teams }) =>
      new Map(((of === 'teams' && teams) || entries).map((each) => [each.person, each])),
  );
  const isAdjusted = rows.some(({ cells }) => cells.at(-1));
  return asCsv([
    [
      'Place',
      'Player',
      'Points',
      'Wins',
      ...games.flatMap(({ title }) => [`${title}: place`, `${title}: score`]),
      ...(isAdjusted ? ['Points by hand'] : []),
    ],
    ...rows.map(({ id, place, name, points, wins, cells }) => [
      place,
      name,
      points,
      wins,
      ...results.flatMap((game) => [game.get(id)?.place ?? '', game.get(id)?.score ?? '']),
      ...(isAdjusted ? [cells.at(-1) ?? 0] : []),
    ]),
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
export function seasonAsCsv(evenings: readonly EveningSummary[], season: Season): string {
  const { currency } = locale();
  const titles = featTitles();
  return asCsv([
    ['Place', 'Player', 'Games', 'Wins', `Winnings (${currency})`, 'Points', 'Places gained'],
    ...leagueOf(evenings, season).map(({ place, name, played, wins, total, points, movement }) => [
      place,
      name,
      played,
      wins,
      total,
      points,
      movement ?? '',
    ]),
    [],
    ['Record', 'Player', 'Figure'],
    ...seasonRecords(evenings, season).map(({ title, name, figure }) => [title, name, figure]),
    [],
    ['Evening', 'Player', 'Game', 'Place', `Score (${currency})`, ...Object.values(titles)],
    ...appearancesOf(evenings, season).map(({ evening, show, name, place, score, feats }) => [
      evening,
      name,
      gameCalled(show.game).title,
      place,
      score,
      ...Object.keys(titles).map((feat) => feats?.[feat] ?? 0),
    ]),
  ]);
}
