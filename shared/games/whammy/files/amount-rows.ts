import { quote, warning, type Problem } from '../../../formats/problems';
import { rowOf, type Row } from '../../../formats/rows';
import { parseAmount } from '../../../kit/money';

const HEADER_WORDS =
  /\b(value|price|amount|worth|cost|score|total|winnings|valeur|montant|wert|betrag|kosten|punkte|valor|precio|importe)s?\b/i;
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
}

export interface TextAndAmount {
  text: string;
  amount: number;
  /** The cells after the amount. */
  rest: string[];
}

/** Reads `text,amount` from the right, so that commas in the text or the amount need no quotes. */
export function readTextAndAmount({ cells, rawCells, separator }: Row): TextAndAmount | undefined {
  // Semicolons are how a spreadsheet saves where the comma is the decimal mark, and so a point groups.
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

/** Under a header, an amount that is left empty is 0. */
function withColumns(row: AmountRow, columns: readonly number[], quantity: number): AmountRow {
  const [text = '', amount = '', color = ''] = columns.map((column) => row.rawCells[column] ?? '');
  const chosen = [text, text.trim() !== '' && amount.trim() === '' ? '0' : amount, color];
  return {
    ...rowOf(row.line, chosen, row.separator),
    quantity: row.cells[quantity],
    lacksAmount: chosen[1] !== amount,
  };
}

/** Puts the text, the amount and the colour first, wherever a spreadsheet had them. */
function inUsualOrder(rows: readonly Row[], header: Row | undefined): AmountRow[] {
  const find = (name: RegExp, besides = -1): number =>
    header?.cells.findIndex((cell, index) => index !== besides && name.test(cell)) ?? -1;
  const text = find(TEXT_HEADER);
  const amount = find(HEADER_WORDS) >= 0 ? find(HEADER_WORDS) : find(PRICE_TOO, text);
  const color = find(COLOR_HEADER);
  const width = rows.reduce((widest, { cells }) => Math.max(widest, cells.length), 0);
  // A row wider than its header has unquoted commas, and is better read from the right.
  const named = text >= 0 && amount >= 0 && width <= (header?.cells.length ?? 0);
  if (named) return rows.map((row) => withColumns(row, [text, amount, color], find(QUANTITY_HEADER)));
  const margin = rows.reduce(
    (least, { cells }) => (cells.length > 0 ? Math.min(least, cells.findIndex(Boolean)) : least),
    width,
  );
  return rows.map((row) => rowOf(row.line, row.rawCells.slice(margin), row.separator));
}

/** The rows below a title and a header, if there are any. A title is reported, as it could be a broken record. */
export function skipHeading(rows: readonly Row[], problems: Problem[]): AmountRow[] {
  const filled = rows.filter(({ cells }) => cells.length > 0).slice(0, MOST_HEADING_ROWS + 1);
  const header = filled.findLastIndex(isHeader);
  const firstRecord = filled.findIndex(
    ({ cells }) => cells.length > 1 || parseAmount(cells[0] ?? '') !== undefined,
  );
  const hasHeader = header >= 0 && filled.slice(0, header).every((row) => !readTextAndAmount(row));
  const heading = filled.slice(0, hasHeader ? header + 1 : Math.max(0, firstRecord));
  for (const { line, cells } of hasHeader ? [] : heading) {
    problems.push(warning(line, `${quote(cells.join(' '))} has no amount, and is taken as a title.`));
  }
  const below = rows.filter(({ line }) => line > (heading.at(-1)?.line ?? 0));
  return inUsualOrder(below, hasHeader ? filled[header] : undefined);
}
