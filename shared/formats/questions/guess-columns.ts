import { range } from 'es-toolkit';
import { parseAmount } from '../../kit/money';
import { at } from '../../lists';
import { widthOf } from '../sheet';
import type { TableRow } from '../table';
import type { ColumnRole, Mapping } from './columns';

const SAMPLE_ROWS = 50;
/** A cell with this many words counts as a question even without a question mark. */
const LONG_WORDS = 5;
/** How many columns may follow the answer key, such as a category, a level and an explanation. */
const MOST_AFTER_KEY = 3;
/** The share of a column's keys that may name no choice. Those rows are reported when they are read. */
const MOST_MISTYPED = 0.25;

/** True if the text has a question mark in any script, or a gap to fill. */
export const asks = (text: string): boolean => /[?¿？؟]|_{3}/.test(text);

const wordsIn = (text: string): number => text.split(' ').length;
const shareOf = (cells: readonly string[], test: (cell: string) => boolean): number =>
  cells.filter(test).length / Math.max(1, cells.length);
const isNumber = (cell: string): boolean => parseAmount(cell) !== undefined;
const isLetter = (cell: string): boolean => /^[a-h]$/i.test(cell);

/** "MYSTERY BOX?,500" is a prize, and "What is 6 times 7?,42" is not. */
function arePrizes(questions: readonly string[], others: readonly string[][]): boolean {
  const [values = [], colors = [], ...more] = others;
  const isColor = (cell: string): boolean => cell === '' || /^(#[\da-f]{6}|[a-z]+)$/i.test(cell);
  if (more.length > 0 || shareOf(values, isNumber) < 0.6 || !colors.every(isColor)) return false;
  const isSentence = (text: string): boolean =>
    asks(text) && (/\p{Ll}/u.test(text) ? wordsIn(text) > 2 || /\d/.test(text) : /\d/.test(text));
  return shareOf(questions, isSentence) <= 0.5;
}

/** Whether a cell names one of the choices. It only 'might' if the choices are numbers too, or match only in another case. */
function pointing(cell: string, choices: readonly string[]): 'does' | 'might' | 'not' {
  if ((isLetter(cell) && !choices.every(isLetter)) || choices.includes(cell)) return 'does';
  if (/^[1-8]$/.test(cell) && Number(cell) <= choices.length)
    return choices.every(isNumber) ? 'might' : 'does';
  return choices.some((choice) => choice.toLowerCase() === cell.toLowerCase()) ? 'might' : 'not';
}

/** Finds the answer key: a column that names another by letter, number or text. It comes before or after the choices. */
function pointerAmong(columns: readonly string[][]): number | undefined {
  if (columns.length < 3) return undefined;
  const rows = range(at(columns, 0).length)
    .map((row) => columns.map((cells) => cells[row] ?? ''))
    .filter((cells) => cells.filter(Boolean).length > 1);
  const last = columns.length - 1;
  const inner = range(MOST_AFTER_KEY)
    .map((index) => last - 1 - index)
    .filter((pointer) => pointer > 1);
  const pointers = [last, 0, ...inner].filter((pointer) => {
    const choicesIn = (cells: string[]): string[] =>
      (pointer === 0 ? cells.slice(1) : cells.slice(0, pointer)).filter(Boolean);
    const verdicts = rows.map((cells) => pointing(at(cells, pointer), choicesIn(cells)));
    const share = (verdict: string): number => shareOf(verdicts, (each) => each === verdict);
    // A small number after much larger ones, such as 2 after 41, 42 and 43, is a key rather than a fourth choice.
    const standsOut =
      pointer === last &&
      rows.length > 1 &&
      share('not') === 0 &&
      rows.some((cells) => choicesIn(cells).every((choice) => Number(choice) > columns.length));
    return share('not') <= MOST_MISTYPED && (share('does') > 0 || standsOut);
  });
  // A column of levels can look like a numeric key, so a column of letters is preferred.
  return pointers.find((pointer) => at(columns, pointer).every(isLetter)) ?? pointers[0];
}

function roleBeside(cells: readonly string[]): ColumnRole {
  const countsUp = cells.every((cell, index) => parseInt(cell) === parseInt(at(cells, 0)) + index);
  if (cells.every((cell) => cell === '') || (countsUp && parseInt(at(cells, 0)) < 10)) return 'unused';
  return shareOf(cells, (cell) => cell === '' || isNumber(cell) || /^(easy|medium|hard)$/i.test(cell)) === 1
    ? 'level'
    : 'category';
}

/** Guesses the columns of a table with no known header. The column with long texts and question marks is the question. */
export function guessMapping(all: readonly TableRow[]): Mapping | undefined {
  const sample = all.slice(0, SAMPLE_ROWS);
  const filled = sample.filter(({ cells }) => cells.filter(Boolean).length > 1);
  if (filled.length === 0 || filled.length * 2 < sample.length) return undefined;
  const width = Math.min(100, widthOf(filled.map(({ cells }) => cells)));
  const columnsOf = (rows: readonly TableRow[]): string[][] =>
    range(width).map((index) => rows.map(({ cells }) => cells[index] ?? ''));

  const merits = columnsOf(filled).map(
    (cells) => 2 * shareOf(cells, asks) + shareOf(cells, (cell) => wordsIn(cell) >= LONG_WORDS),
  );
  const place = merits.indexOf(Math.max(...merits));
  const isQuestion = (cell = ''): boolean => asks(cell) || wordsIn(cell) >= LONG_WORDS;
  // A first row of short cells is taken to be a header in a language that we don't know.
  const hasHeader =
    filled.length > 1 &&
    !isQuestion(at(filled, 0).cells[place]) &&
    at(filled, 0).cells.every((cell) => wordsIn(cell) < 4 && !isNumber(cell));
  const rows = filled.slice(hasHeader ? 1 : 0);
  const columns = columnsOf(rows);
  const [questions, after] = [at(columns, place), columns.slice(place + 1)];
  if (shareOf(questions, isQuestion) < 0.5 || (!questions.some(asks) && rows.length < 3)) return undefined;
  if (after.length === 0 ? shareOf(questions, asks) < 0.5 : arePrizes(questions, after)) return undefined;

  const before = columns.slice(0, place).map(roleBeside);
  // If the question is the last column, the answer is the column before it.
  if (after.length === 0)
    return { roles: [...before.slice(0, -1), 'answer', 'question'], firstLine: at(rows, 0).line };
  const pointer = pointerAmong(after);
  const roles = after.map((cells, index): ColumnRole => {
    if (index === (pointer ?? 0)) return 'answer';
    if (pointer === undefined) return 'wrong';
    if (pointer === 0 || index < pointer) return 'choice';
    return cells.some((cell) => wordsIn(cell) >= LONG_WORDS) ? 'explanation' : roleBeside(cells);
  });
  return { roles: [...before, 'question', ...roles], firstLine: at(rows, 0).line };
}
