import type { TextFormat } from '../../../formats/files';
import type { Line } from '../../../formats/lines';
import { error, type Problem, quote, warning } from '../../../formats/problems';
import { readRows, type Row, rowOf } from '../../../formats/rows';
import { formatMoney, parseAmount } from '../../../kit/money';
import { LIMITS } from '../../../limits';
import { COLOR_CHOICES, parseColor, PRIZE_COLOR } from '../rules/colors';
import { LONGEST_CAPTION } from '../rules/counts';
import { type Prize, prizeName } from '../rules/slides';
import { type AmountRow, readAmountRows, readTextAndAmount } from './amount-rows';
import { PRIZES_SHEET } from './sheets';

/** `/` breaks the line, and `//` is a slash. */
function captionLines(caption: string): string[] {
  return caption
    .replace(/\/\/?/g, (slashes) => (slashes === '//' ? '/' : '\n'))
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => line !== '');
}

function colorProblem(caption: string, written: string | undefined): string | undefined {
  const marked = caption.startsWith('@');
  if (!written)
    return marked ? `${quote(caption)} has an @ but no colour, so the usual colour is used.` : undefined;
  if (!parseColor(written)) return `${quote(written)} is not ${COLOR_CHOICES}, so the usual colour is used.`;
  return marked ? undefined : `${quote(caption)} has a colour but no @. The colour is used.`;
}

/** Splits a faulty row into the editor's cells without losing any of its text. */
function cellsToMend({ cells, separator, isTooWide }: AmountRow): string[] {
  const valueAt = isTooWide
    ? cells.length
    : Math.max(1, cells.length - (parseColor(cells.at(-1) ?? '') ? 2 : 1));
  return [cells.slice(0, valueAt).join(separator), ...cells.slice(valueAt)];
}

/**
 * A caption may contain unquoted commas, but a number between them is probably a column.
 * The comma in $1,000 doesn't count.
 */
function holdsNumber(caption: string): boolean {
  const parts = caption.split(/(?<!\d),|,(?!\d{3}\b)/);
  return parts.length > 1 && parts.some((part) => parseAmount(part) !== undefined);
}

function readPrize(row: AmountRow, problems: Problem[]): Prize[] {
  const fail = (message: string): Prize[] => {
    problems.push({ ...error(row.line, message), leftOut: cellsToMend(row) });
    return [];
  };
  if (row.isTooWide)
    return fail(
      'This row has more cells than the header; a text or an amount with a comma needs quotes round it.',
    );
  const record = readTextAndAmount(row);
  if (!record)
    return fail(
      `${quote(row.cells.join(row.separator))} is not a caption and a whole amount, such as KAYAK,640.`,
    );

  const { text, amount, rest } = record;
  const lines = captionLines(text.replace(/^@/, ''));
  if (lines.length === 0 || text.length > LONGEST_CAPTION)
    return fail(`A caption has 1 to ${LONGEST_CAPTION} characters.`);
  if (amount > LIMITS.money) return fail(`A prize is worth at most ${formatMoney(LIMITS.money)}.`);
  if (row.separator !== ',' && text.includes(row.separator) && row.cells.length > 2 + rest.length) {
    return fail(`There is more than one cell before the amount, so the caption can't be told.`);
  }

  if (text !== row.cells[0] && holdsNumber(text))
    return fail(
      `There are two numbers, and either could be the value. Add a header such as Prize,Value,Quantity, or put quotes round ${quote(text)} if that is the caption.`,
    );

  const [color, ...extra] = rest;
  const problem = colorProblem(text, color);
  if (problem) problems.push(warning(row.line, problem));
  if (extra.length > 0)
    problems.push(warning(row.line, `${quote(extra.join(' '))} after the colour is not used.`));
  if (row.lacksAmount)
    problems.push(warning(row.line, `${quote(text)} has no value, so none is shown or scored.`));
  const quantity = row.quantity ? parseAmount(row.quantity) : undefined;
  if (row.quantity && quantity === undefined)
    problems.push(warning(row.line, `${quote(row.quantity)} is not a quantity, and is not used.`));
  return [
    {
      lines,
      value: amount,
      color: parseColor(color ?? '') ?? PRIZE_COLOR,
      ...(quantity !== undefined && { quantity }),
    },
  ];
}

/** A line break in a cell becomes a line break in the caption. */
function rowsIn(lines: readonly Line[]): Row[] {
  return readRows(lines).map(({ line, rawCells, separator }) =>
    rowOf(
      line,
      rawCells.map((cell) => (cell.includes('\n') ? cell.trim().replace(/\n+/g, '/') : cell)),
      separator,
    ),
  );
}

export const PRIZES_FORMAT: TextFormat<Prize> = {
  kind: 'prizes',
  editing: {
    title: 'Prizes',
    fresh: 'New prize list',
    hint: 'In a caption, / breaks the line and // is a slash. A name that ends in 1 is for round 1, and its partner in 2 for round 3. A value of 0 is not shown, and an empty quantity is any number.',
  },
  sheet: PRIZES_SHEET,

  looksLike(lines) {
    const rows = readAmountRows(rowsIn(lines), []).rows.filter(({ cells }) => cells.length > 0);
    return rows.length > 0 && rows.filter(readTextAndAmount).length * 2 >= rows.length;
  },

  read(lines) {
    const problems: Problem[] = [];
    const { rows: all, otherColumns } = readAmountRows(rowsIn(lines), problems);
    const rows = all.filter(({ cells }) => cells.length > 0);
    const read = rows.flatMap((row) => readPrize(row, problems).map((prize) => ({ prize, line: row.line })));
    const items = read.map(({ prize }) => prize);
    if (rows.length === 0) problems.push(error(1, 'The file holds no prizes.'));

    const sum = items.at(-1);
    if (sum && items.length > 1 && /^(grand )?total:?$/i.test(prizeName(sum))) {
      problems.push(warning(rows.at(-1)?.line ?? 1, 'The last row is taken as a total, not a prize.'));
      items.pop();
    }

    // The original needed the first prize again at the end, to make the list cycle.
    const [first, last] = [items[0], items.at(-1)];
    const repeats = first && last && first !== last && first.value === last.value;
    if (repeats && prizeName(first).toUpperCase() === prizeName(last).toUpperCase()) items.pop();
    return { items, problems, otherColumns, lines: read.slice(0, items.length).map(({ line }) => line) };
  },
};
