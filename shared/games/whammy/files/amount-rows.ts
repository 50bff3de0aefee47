import { quote, warning, type Problem } from '../../../formats/problems';
import { rowOf, type Row } from '../../../formats/rows';
import { isMoney, parseAmount } from '../../../kit/money';

const HEADER_WORDS =
  /\b(value|price|amount|worth|cost|score|total|winnings|valeur|montant|wert|betrag|kosten|punkte|valor|precio|importe)s?\b/i;
/** These words can also mean a quantity or a total, so a column with a clearer name is preferred. */
const VAGUE_HEADER = /\b(amount|total|montant|betrag|importe)s?\b/i;
const TEXT_HEADER =
  /^(prize|caption|name|item|player|contestant|description|lot|cadeau|nom|joueur|preis|gewinn|artikel|spieler|premio|nombre|jugador|prix)s?\b(?!.*(value|price|no|#))/i;
/** In French and German, one word is both the prize and its price. */
const PRICE_TOO = /^(prix|preis)\b/i;
const COLOR_HEADER = /colou?r|couleur|farbe/i;
const QUANTITY_HEADER = /^(quantity|qty|count|stock|how many|quantité|anzahl|menge|stück|cantidad)/i;
const MOST_HEADING_ROWS = 4;

export interface AmountRow extends Row {
  quantity?: string;
  lacksAmount?: boolean;
  /** The row has more cells than the header, and it isn't clear which cells belong together. */
  isTooWide?: boolean;
}

export interface TextAndAmount {
  text: string;
  amount: number;
  /** The cells after the amount. */
  rest: string[];
}

/** Reads `text,amount` from the right, so that commas in the text or the amount need no quotes. */
export function readTextAndAmount({ cells, rawCells, separator }: Row): TextAndAmount | undefined {
  // Spreadsheets use semicolons where the comma is the decimal mark, so there a point separates thousands.
  const amountIn = (text: string): number | undefined =>
    parseAmount(text) ?? (separator === ';' ? parseAmount(`${text.trim()},00`) : undefined);
  const last = cells.findLastIndex((cell) => amountIn(cell) !== undefined);
  if (last < 1) return undefined;
  let first = last;
  if (separator === ',') {
    const groupsFrom = (index: number): string => rawCells.slice(index, last + 1).join(',');
    for (let index = last - 1; index >= Math.max(1, last - 3); index--) {
      if (parseAmount(groupsFrom(index)) !== undefined) first = index;
    }
  }
  const amount = amountIn(rawCells.slice(first, last + 1).join(','));
  if (amount === undefined) return undefined;
  return { text: rawCells.slice(0, first).join(separator).trim(), amount, rest: cells.slice(last + 1) };
}

function isHeader({ cells }: Row): boolean {
  return (
    cells.length > 1 &&
    cells.some((cell, index) => HEADER_WORDS.test(cell) || (index > 0 && PRICE_TOO.test(cell))) &&
    cells.every((cell) => parseAmount(cell) === undefined)
  );
}

/** The index of each column, or -1 if the header doesn't have it. */
interface Columns {
  text: number;
  amount: number;
  color: number;
  quantity: number;
  width: number;
}

const isAmount = (cell = ''): boolean => parseAmount(cell) !== undefined;

function columnsOf({ line, cells }: Row, below: readonly Row[], problems: Problem[]): Columns | undefined {
  const find = (name: RegExp, besides = -1): number =>
    cells.findIndex((cell, index) => index !== besides && name.test(cell));
  const [named, color, quantity] = [find(TEXT_HEADER), find(COLOR_HEADER), find(QUANTITY_HEADER)];
  const values = cells.filter((cell) => HEADER_WORDS.test(cell));
  const value = values.find((cell) => !VAGUE_HEADER.test(cell)) ?? values[0];
  const amount = value === undefined ? find(PRICE_TOO, named) : cells.indexOf(value);
  // If no header names the text column and there are several columns, use the first that holds text.
  const isText = (cell: string, index: number): boolean =>
    cell !== '' &&
    ![amount, color, quantity].includes(index) &&
    !below.every((row) => !row.cells[index] || isAmount(row.cells[index]));
  const text = named < 0 && cells.filter(Boolean).length > 2 ? cells.findIndex(isText) : named;
  if (text < 0 || amount < 0) return undefined;
  const other = values.find((cell) => cell !== value);
  if (value && other)
    problems.push(
      warning(line, `Amounts are taken from the column ${quote(value)}, and not from ${quote(other)}.`),
    );
  return { text, amount, color, quantity, width: cells.length };
}

/** Rejoins an amount or a text that unquoted commas have split into several cells. */
function mended({ rawCells, separator }: Row, { text, amount, width }: Columns): string[] | undefined {
  const extra = rawCells.length - width;
  if (extra <= 0 || separator !== ',') return rawCells;
  const joinedAt = (column: number): string[] =>
    rawCells.toSpliced(column, extra + 1, rawCells.slice(column, column + extra + 1).join(','));
  const areWords = (from: number): boolean => !rawCells.slice(from, from + extra).some(isAmount);
  return [joinedAt(amount), areWords(text + 1) && joinedAt(text), areWords(width) && rawCells]
    .filter((cells) => cells !== false)
    .find((cells) => isAmount(cells[amount]));
}

/** Reorders a row's cells to text, amount and colour. An empty amount is 0. */
function withColumns(row: Row, columns: Columns, problems: Problem[]): AmountRow {
  const isUsual =
    columns.amount === columns.text + 1 &&
    columns.width === (columns.color === columns.amount + 1 ? columns.color : columns.amount) + 1;
  // If there are only the usual columns, a row that is wider than its header can be read from the right.
  if (isUsual && row.cells.length > columns.width)
    return rowOf(row.line, row.rawCells.slice(columns.text), row.separator);
  const cells = mended(row, columns);
  if (!cells) return { ...row, isTooWide: true };
  const [text = '', amount = '', color = ''] = [columns.text, columns.amount, columns.color].map(
    (column) => cells[column],
  );
  const withNext = `${amount},${cells[columns.amount + 1]}`;
  if (!isUsual && row.separator === ',' && isMoney(withNext))
    problems.push(
      warning(row.line, `${quote(withNext)} is read as two cells. If it is one amount, put quotes round it.`),
    );
  const chosen = [text, text.trim() !== '' && amount.trim() === '' ? '0' : amount, color];
  return {
    ...rowOf(row.line, chosen, row.separator),
    quantity: cells[columns.quantity]?.trim(),
    lacksAmount: chosen[1] !== amount,
  };
}

function withoutMargin(rows: readonly Row[]): Row[] {
  const margin = rows.reduce(
    (least, { cells }) => (cells.length > 0 ? Math.min(least, cells.findIndex(Boolean)) : least),
    Infinity,
  );
  return rows.map((row) => rowOf(row.line, row.rawCells.slice(margin), row.separator));
}

/** Returns the rows below any title and header. A title is reported, because it could be a broken record. */
export function readAmountRows(
  rows: readonly Row[],
  problems: Problem[],
): { rows: AmountRow[]; otherColumns?: string[] } {
  const filled = rows.filter(({ cells }) => cells.length > 0).slice(0, MOST_HEADING_ROWS + 1);
  const place = filled.findLastIndex(isHeader);
  const firstRecord = filled.findIndex(({ cells }) => cells.length > 1 || isAmount(cells[0]));
  const header = filled.slice(0, place).some(readTextAndAmount) ? undefined : filled[place];
  const heading = filled.slice(0, header ? place + 1 : Math.max(0, firstRecord));
  for (const { line, cells } of header ? [] : heading) {
    problems.push(warning(line, `${quote(cells.join(' '))} has no amount, and is taken as a title.`));
  }
  const below = rows.filter(({ line }) => line > (heading.at(-1)?.line ?? 0));
  const columns = header && columnsOf(header, below, problems);
  if (!columns) return { rows: withoutMargin(below) };
  const shown = [columns.text, columns.amount, columns.color, columns.quantity];
  return {
    rows: below.map((row) => withColumns(row, columns, problems)),
    otherColumns: header.cells.filter((name, index) => name !== '' && !shown.includes(index)),
  };
}
