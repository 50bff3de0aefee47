import { readBytes, type FileFormat } from './files';
import { textOf, type Cells, type RowProblem } from './sheet';

export interface Checked {
  /** Missing if the rows would not all read back. */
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
  const kept = allRows
    .map((cells, row) => ({ row, cells: cells.map((cell) => cell.replace(/[\s\p{Cc}]+/gu, ' ').trim()) }))
    .filter(({ cells }) => cells.some(Boolean) || sheet.faultIn?.(cells));
  const faults = kept.flatMap(({ row, cells }) => {
    const message = sheet.faultIn?.(cells);
    return message === undefined ? [] : { row, message };
  });
  if (faults.length > 0) return { items: [], problems: faults };

  const written = sheet.write(kept.map(({ cells }) => cells));
  const text = textOf(written);
  const bytes = new TextEncoder().encode(text);
  const { items, problems } = readBytes(bytes, formats, { as: kind });
  const rowOfLine = [
    ...(written.head ?? []).map(() => null),
    ...written.records.flatMap((lines, index) => lines.map(() => kept[index]?.row ?? null)),
  ];
  const located = problems.map(({ line, message }) => ({ row: rowOfLine[line - 1] ?? null, message }));
  const whole = items.length === kept.length && !problems.some(({ severity }) => severity === 'error');
  if (!whole && located.length === 0)
    located.push({ row: null, message: 'Some rows would not read back as they are written.' });
  return { ...(whole && { text }), items, problems: located };
}
