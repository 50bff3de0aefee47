import { range, sortBy, sumBy } from 'es-toolkit';
import { type Problem, quote, warning } from '../problems';
import { widthOf } from '../sheet';
import { MOST_COLUMNS, type TableRow } from '../table';
import { pointsIn, type SurveyDraft } from './survey';

const MOST_HEADING_ROWS = 10;
const SAMPLE_ROWS = 40;
const QUESTION = /^(survey|question|prompt|frage|pregunta)s?( text)?$/i;
const ANSWER = /^(answer|ans|response|r[ée]ponse|antwort|respuesta|a)s?[ _]?#?\d*$/i;
const POINTS = /^(#|%|(points?|pts|pnt|score|count|votes?|value|people|punkte|puntos|p)s?)[ _]?#?\d*$/i;

const isPoints = (cell = ''): boolean => pointsIn(cell) !== undefined;

/** Which columns hold the question, and each answer with its points. */
interface Layout {
  question: number;
  pairs: [answer: number, points: number][];
  header?: TableRow;
  body: readonly TableRow[];
  /** The rows before the first survey, where there is no header. */
  above: readonly TableRow[];
}

/** A header with answers but no points belongs to a quiz, unless the file `isKnown` to hold surveys. */
function layoutOf(rows: readonly TableRow[], isKnown = false): Layout {
  for (const [index, header] of rows.slice(0, MOST_HEADING_ROWS).entries()) {
    const named = (name: RegExp): number[] =>
      range(header.cells.length).filter((column) => name.test(header.cells[column] ?? ''));
    const [[question], answers, points] = [named(QUESTION), named(ANSWER), named(POINTS)];
    if (question === undefined || answers.length === 0) continue;
    if (answers.length !== points.length && !(isKnown && points.length === 0)) continue;
    // Answers and points are paired by the numbers in their column names, whatever the columns' order.
    const inOrder = (columns: number[]): number[] =>
      sortBy(
        columns.map((column) => ({
          column,
          number: Number(/\d+/.exec(header.cells[column] ?? '')?.[0] ?? 0),
        })),
        ['number'],
      ).map(({ column }) => column);
    return {
      question,
      pairs: inOrder(answers).map((answer, pair) => [answer, inOrder(points)[pair] ?? -1]),
      header,
      body: rows.slice(index + 1),
      above: [],
    };
  }
  const first = Math.max(
    0,
    rows.findIndex(({ cells }) => cells.length > 1),
  );
  const pairs = range(1, Math.min(MOST_COLUMNS, widthOf(rows.map(({ cells }) => cells))), 2).map(
    (column): [number, number] => [column, column + 1],
  );
  return { question: 0, pairs, body: rows.slice(first), above: rows.slice(0, first) };
}

/** A row that repeats the previous question, or has none, continues the previous survey. */
function draftsOf({ question, pairs, body }: Layout): SurveyDraft[] {
  const drafts: SurveyDraft[] = [];
  for (const { line, cells } of body) {
    const text = cells[question] ?? '';
    const answers = pairs
      .map(([answer, points]) => ({ text: cells[answer] ?? '', points: cells[points] ?? '' }))
      .filter((answer) => answer.text !== '' || answer.points !== '');
    const last = drafts.at(-1);
    if (last && answers.length <= 1 && (text === '' || text === last.text)) last.answers.push(...answers);
    else if (text !== '' || answers.length > 0) drafts.push({ line, text, answers });
  }
  return drafts;
}

/** True if the header names several pairs of answer and points, or the points look like shares of 100 in falling order. */
export function holdsSurveys(rows: readonly TableRow[]): boolean {
  const layout = layoutOf(rows.slice(0, SAMPLE_ROWS));
  if (layout.header && layout.pairs.length > 1) return true;
  const drafts = draftsOf(layout);
  const areShares = ({ text, answers }: SurveyDraft): boolean => {
    const points = answers.map((answer) => pointsIn(answer.points) ?? NaN);
    return (
      !isPoints(text) &&
      answers.some((answer) => !isPoints(answer.text)) &&
      new Set(points).size > 1 &&
      points.every((each, index) => each <= (points[index - 1] ?? each)) &&
      sumBy(points, Number) <= 110
    );
  };
  return drafts.filter(areShares).length * 2 > drafts.length;
}

export function surveysIn(rows: readonly TableRow[], problems: Problem[]): SurveyDraft[] {
  const layout = layoutOf(rows, true);
  for (const { line, cells } of layout.above)
    problems.push(warning(line, `${quote(cells.join(' '))} comes before the first survey, and is not used.`));
  const used = [layout.question, ...layout.pairs.flat()];
  const unused = layout.header?.cells.filter((name, column) => name !== '' && !used.includes(column)) ?? [];
  if (unused.length > 0)
    problems.push(
      warning(layout.header?.line ?? 1, `These columns are not used: ${unused.map(quote).join(', ')}.`),
    );
  return draftsOf(layout);
}
