import { range } from 'es-toolkit';
import { type FileFormat, type FileReading, readText } from './files';
import { NONE_USABLE, type Problem } from './problems';

import { type Cells, type RowProblem, type Sheet, textOf } from './sheet';
import { withLinesTidied } from './table';

export interface Checked {
  /** The text to save. It is missing if any row would fail to load again. */
  text?: string;
  items: unknown[];
  problems: RowProblem[];
}

/** Writes an editor's rows, and reads the result with the real reader, so that what is saved is known to load whole. */
export function writeChecked(
  kind: string,
  allRows: readonly Cells[],
  formats: readonly FileFormat[],
): Checked {
  const sheet = formats.find((format) => format.kind === kind)?.sheet;
  if (!sheet?.write)
    return { items: [], problems: [{ row: null, message: `A ${kind} file can't be edited.` }] };
  const asked = sheet.columns(0).indexOf('Question');
  const tidied = (cell: string, column: number): string =>
    column === asked
      ? withLinesTidied(cell.replace(/[^\P{Cc}\n\t]/gu, ' '))
      : cell.replace(/[\s\p{Cc}]+/gu, ' ').trim();
  const kept = allRows
    .map((cells, row) => ({ row, cells: cells.map(tidied) }))
    .filter(({ cells }) => cells.some(Boolean) || sheet.faultIn?.(cells));
  const faults = kept.flatMap(({ row, cells }) => {
    const message = sheet.faultIn?.(cells);
    return message === undefined ? [] : { row, message };
  });
  if (faults.length > 0) return { items: [], problems: faults };

  const written = sheet.write(kept.map(({ cells }) => cells));
  const text = textOf(written);
  const { items, problems } = readText(text, formats, { as: kind });
  const rowOfLine = [
    ...(written.head ?? []).map(() => null),
    ...written.records.flatMap((lines, index) =>
      lines.flatMap((line) => line.split('\n')).map(() => kept[index]?.row ?? null),
    ),
  ];
  const located = problems.map(({ line, message }) => ({ row: rowOfLine[line - 1] ?? null, message }));
  const whole = items.length === kept.length && !problems.some(({ severity }) => severity === 'error');
  if (!whole && located.length === 0)
    located.push({ row: null, message: 'Some rows would not read back as they are written.' });
  return { ...(whole && { text }), items, problems: located };
}

/** The problems that don't belong to any row in the editor. */
export function problemsBesideRows({ problems, leftOut = [] }: FileReading): Problem[] {
  return problems.filter(
    ({ line, message }) => !leftOut.some((each) => each.line === line && each.message === message),
  );
}

/** Finds an error that belongs to no row. After such an error, the editor's rows would be only part of the file. */
export function errorBesideRows(reading: FileReading): Problem | undefined {
  return problemsBesideRows(reading).find(
    ({ severity, message }) => severity === 'error' && !(reading.leftOut && message.endsWith(NONE_USABLE)),
  );
}

/** Returns a file's rows for the editor. Rows that failed to load are included in place, each with its problem. */
export function rowsToEdit(
  sheet: Sheet<unknown>,
  { items, goodItems = items, lines = [], leftOut = [], unread = [], ordered }: FileReading,
  textAt: (line: number) => string,
): { rows: Cells[]; problems: RowProblem[] } {
  const columns = sheet.columns(0);
  const main = Math.max(0, columns.indexOf('Question'));
  const unreadOf = new Map(unread.map((each) => [each.item, each]));
  const all = [
    ...goodItems.map((item, index) => {
      const [read, rest] = [sheet.toRow(item, ordered), unreadOf.get(index)];
      return {
        line: lines[index] ?? 0,
        cells: rest
          ? range(Math.max(read.length, columns.length)).map(
              (column) => rest.cells[columns[column] ?? ''] ?? read[column] ?? '',
            )
          : read,
        problem: rest && { message: rest.message, isWarning: true },
      };
    }),
    ...leftOut.map(({ line, message, leftOut: cells = [] }) => ({
      line,
      problem: { message },
      cells: cells.length > 0 ? cells : [...range(main).map(() => ''), textAt(line)],
    })),
  ];
  // Line numbers restart on each sheet of a workbook, so sorting by them would mix the sheets together.
  const isOneRun = lines.every((line, index) => line >= (lines[index - 1] ?? 0));
  const rows = isOneRun ? all.toSorted((a, b) => a.line - b.line) : all;
  return {
    rows: rows.map(({ cells }) => cells),
    problems: rows.flatMap(({ problem }, row) => (problem ? { row, ...problem } : [])),
  };
}
