import { chunk, sumBy } from 'es-toolkit';
import { type Problem, quote, warning } from '../problems';
import type { TableRow } from '../table';
import { pointsIn, type SurveyDraft } from './survey';

const MOST_HEADING_ROWS = 10;
const SAMPLE_ROWS = 40;
const QUESTION = /^(survey|question|prompt|frage|pregunta)s?( text)?$/i;
const ANSWER = /^(answer|ans|response|r[ée]ponse|antwort|respuesta|a)s?[ _]?#?\d*$/i;
const POINTS = /^(#|%|(points?|pts|pnt|score|count|votes?|value|people|punkte|puntos|p)s?)[ _]?#?\d*$/i;

const isPoints = (cell = ''): boolean => pointsIn(cell) !== undefined;

/** Where the questions are. Answers and their points follow in pairs. */
interface Layout {
  column: number;
  /** The rows under the header, if there is one. */
  body: readonly TableRow[];
  pairsNamed: number;
  /** Those before it. */
  above: readonly TableRow[];
}

function layoutOf(rows: readonly TableRow[]): Layout {
  for (const [index, { cells }] of rows.slice(0, MOST_HEADING_ROWS).entries()) {
    const column = cells.findIndex((cell) => QUESTION.test(cell));
    const pairs = chunk(cells.slice(column + 1), 2);
    if (
      column >= 0 &&
      pairs.length > 0 &&
      pairs.every(([answer = '', points = '']) => ANSWER.test(answer) && POINTS.test(points))
    )
      return { column, body: rows.slice(index + 1), pairsNamed: pairs.length, above: [] };
  }
  const first = Math.max(
    0,
    rows.findIndex(({ cells }) => cells.length > 1),
  );
  return { column: 0, body: rows.slice(first), pairsNamed: 0, above: rows.slice(0, first) };
}

/** A row with the last row's question, or with none, goes on with that survey. */
function draftsOf({ column, body }: Layout): SurveyDraft[] {
  const drafts: SurveyDraft[] = [];
  for (const { line, cells } of body) {
    const [text = '', ...rest] = cells.slice(column);
    const answers = chunk(rest, 2)
      .filter((pair) => pair.some(Boolean))
      .map(([answer = '', points = '']) => ({ text: answer, points }));
    const last = drafts.at(-1);
    if (last && rest.length <= 2 && (text === '' || text === last.text)) last.answers.push(...answers);
    else if (text !== '' || answers.length > 0) drafts.push({ line, text, answers });
  }
  return drafts;
}

/** Unless a header names several pairs, the points must look like shares of a hundred people, the most given first. */
export function holdsSurveys(rows: readonly TableRow[]): boolean {
  const layout = layoutOf(rows.slice(0, SAMPLE_ROWS));
  if (layout.pairsNamed > 1) return true;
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
  const layout = layoutOf(rows);
  for (const { line, cells } of layout.above)
    problems.push(warning(line, `${quote(cells.join(' '))} comes before the first survey, and is not used.`));
  return draftsOf(layout);
}
