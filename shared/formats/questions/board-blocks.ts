import { takeWhile } from 'es-toolkit';
import { parseAmount } from '../../kit/money';
import { groupsOf } from '../../lists';
import type { TableRow } from '../table';
import { findHeader } from './columns';

// Finds the blocks of a sheet that is laid out as a board: categories across the top, and the answers in a second block.

/** A file with more rows than this is not treated as boards. */
export const MOST_BOARD_ROWS = 120;
export const NAMES_ANSWERS = /answer|response|solution|r[ée]ponse|antwort|l[öo]sung|respuesta/i;

const MOST_IN_BLOCK = 10;
const LEAST_VALUE = 10;
const CORNER =
  /^(\p{Sc}|values?|points?|pts|valeur|wert|punkte|valor|puntos|questions?|clues?|answers?|categor(y|ies)|(round|board|manche|runde|ronda) ?\d*)?$/iu;

export interface Block {
  /** The line above the block, or else the name of its sheet. */
  title: string;
  header: TableRow;
  rows: TableRow[];
}

export const valueOf = (row: TableRow | undefined): number | undefined => parseAmount(row?.cells[0] ?? '');
export const isFinal = ({ cells }: TableRow): boolean =>
  /^finale?$/i.test(cells[0] ?? '') && cells.length === 4;
/** The first column of categories: 1 if the row starts with a corner cell above the values, otherwise 0. */
export const firstColumnOf = ({ cells }: TableRow): number => Number(CORNER.test(cells[0] ?? ''));
export const textOf = ({ rows }: Block): string => rows.flatMap(({ cells }) => cells).join();

export function hasValues({ header, rows }: Block): boolean {
  return firstColumnOf(header) > 0 && rows.every((row) => valueOf(row) !== undefined);
}

const filledIn = ({ cells }: TableRow): number => cells.filter(Boolean).length;
const namesIn = (row: TableRow): string[] => row.cells.slice(firstColumnOf(row));
const keyOf = (row: TableRow): string => namesIn(row).join('\n').toLowerCase();

function isTitle(row: TableRow): boolean {
  return (
    filledIn(row) === 1 &&
    valueOf(row) === undefined &&
    (row.cells[0] !== '' || NAMES_ANSWERS.test(row.cells.join()))
  );
}

/** A row is a header if it appears twice, or if values run down below its corner cell. */
function blocksIn(rows: readonly TableRow[]): Block[] {
  const counts = new Map(groupsOf(rows, keyOf).map(([key, { length }]) => [key, length]));
  const isHeader = (row: TableRow, index: number): boolean =>
    namesIn(row).length > 1 &&
    valueOf(row) === undefined &&
    namesIn(row).every((name) => name !== '' && !name.endsWith('?')) &&
    (counts.get(keyOf(row)) === 2 || (firstColumnOf(row) > 0 && valueOf(rows[index + 1]) !== undefined));

  const blocks: Block[] = [];
  let title = '';
  for (const [index, row] of rows.entries()) {
    const [last, next] = [blocks.at(-1), rows[index + 1]];
    // If the answers have no header, their block starts where the values repeat.
    const beginsAgain = (each: TableRow): boolean =>
      last !== undefined &&
      last.rows.length > 0 &&
      hasValues(last) &&
      valueOf(each) === valueOf(last.rows[0]);
    const headsNext =
      next !== undefined &&
      (isHeader(next, index + 1) || beginsAgain(next) || isTitle(next) || isFinal(next));
    if (isFinal(row)) continue;
    if (isHeader(row, index)) blocks.push({ title, header: row, rows: [] });
    else if (last && beginsAgain(row)) blocks.push({ title, header: last.header, rows: [row] });
    else if (!isTitle(row) || !headsNext) last?.rows.push(row);
    title = isTitle(row) ? `${title} ${row.cells.join(' ')}` : '';
  }
  return blocks;
}

/** Groups the blocks into boards. Blocks with the same categories belong to the same board. */
export function boardsIn(rows: readonly TableRow[]): Block[][] {
  return groupsOf(blocksIn(rows), ({ header }) => keyOf(header)).map(([, blocks]) => blocks);
}

/** A board with no answers counts too, so that the host is told what it lacks. */
export function holdsBoard(rows: readonly TableRow[]): boolean {
  if (rows.length > MOST_BOARD_ROWS || findHeader(rows)) return false;
  const boards = boardsIn(rows);
  const above = takeWhile(rows, (row) => row !== boards[0]?.[0]?.header);
  const rises = ({ rows: own }: Block): boolean =>
    own.length > 1 &&
    own.every((row, index) => (valueOf(row) ?? 0) > (valueOf(own[index - 1]) ?? LEAST_VALUE - 1));
  return (
    boards.length > 0 &&
    above.every((row) => filledIn(row) === 1) &&
    boards.flat().every(({ rows: own }) => own.length > 0 && own.length <= MOST_IN_BLOCK) &&
    boards.every(([first, second]) =>
      first && second ? textOf(first) !== textOf(second) : first && hasValues(first) && rises(first),
    )
  );
}
