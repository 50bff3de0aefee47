import Papa from 'papaparse';
import { applyChanges, copyOf } from '../engine/changes';
import { logEntryOf } from '../engine/history';
import { scoresIn } from '../engine/seats';
import type { ShowData } from '../engine/show';
import { standingsOf, type Evening } from './evening';

/** A spreadsheet would run a cell that starts with one of these. */
const FORMULA = /^\s*[=+\-@]|^[\t\r]/;
const BYTE_ORDER_MARK = '\ufeff';

/** The mark at the start makes Excel read it as UTF-8. */
function asCsv(rows: (string | number)[][]): string {
  return `${BYTE_ORDER_MARK}${Papa.unparse(rows, { escapeFormulae: FORMULA })}\r\n`;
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
  const { played } = evening;
  const rows = standingsOf(evening).map(({ place, name, points, wins }) => {
    const results = played.map(({ placings }) => placings.find((each) => each.name === name));
    return [
      place,
      name,
      points,
      wins,
      ...results.flatMap((result) => [result?.place ?? '', result?.score ?? '']),
    ];
  });
  return asCsv([
    [
      'Place',
      'Player',
      'Points',
      'Wins',
      ...played.flatMap(({ title }) => [`${title}: place`, `${title}: score`]),
    ],
    ...rows,
  ]);
}
