import { range, uniqBy } from 'es-toolkit';
import { quote } from '../problems';
import { widthOf } from '../sheet';
import type { TableRow } from '../table';
import {
  type AnswerStyle,
  type ColumnRole,
  findHeader,
  hasUnknownHeader,
  type Mapping,
  namesAnswers,
} from './columns';
import { asks, guessMapping } from './guess-columns';

/** The possible mappings of a table's columns. If there is no `doubt`, the file is unambiguous and has one mapping. */
export interface Candidates {
  mappings: Mapping[];
  doubt?: string;
}

const SAMPLE_ROWS = 30;
const COLUMNS_PAIRED = 3;
const ABOUT_ANSWERS =
  /answer|option|choice|correct|solution|r[ée]ponse|choix|antwort|l[öo]sung|respuesta|opci[óo]n/i;
const NOT_AN_ANSWER = /feedback|message|comment|explanation|type|time|points?|count|image|media/i;

/** True if the text reads as a question, even without a question mark. */
export const soundsAsked = (text: string): boolean =>
  asks(text) || /^(what|which|who|whose|when|where|why|how|name)\b/i.test(text);

function withRole(mapping: Mapping, columns: readonly number[], role: ColumnRole): Mapping {
  const others = mapping.roles.map((each) => (role === 'answer' && each === role ? 'unused' : each));
  return { ...mapping, roles: others.map((each, index) => (columns.includes(index) ? role : each)) };
}

/** An unrecognised column raises a doubt if its name mentions answers, or if its cells contain each row's answer. */
function underHeader(rows: readonly TableRow[], header: TableRow, mapping: Mapping): Candidates {
  const { roles, firstLine } = mapping;
  const body = rows.filter(({ line }) => line >= firstLine).slice(0, SAMPLE_ROWS);
  const answer = roles.indexOf('answer');
  const left = range(roles.length).filter((column) => {
    const name = header.cells[column] ?? '';
    const filled = body.filter(({ cells }) => cells[column]);
    if (roles[column] !== 'unused' || filled.length === 0 || NOT_AN_ANSWER.test(name)) return false;
    const listsAnswer = ({ cells }: TableRow): boolean => {
      const parts = (cells[column] ?? '').split(/ ?[|;,] ?/);
      return parts.length > 1 && parts.includes(cells[answer] ?? '');
    };
    return ABOUT_ANSWERS.test(name) || filled.every(listsAnswer);
  });
  if (left.length === 0) return { mappings: [mapping] };
  return {
    doubt: `It is not clear what ${left.map((column) => quote(header.cells[column] ?? '')).join(' and ')} holds.`,
    mappings: [
      withRole(mapping, left, left.length > 1 ? 'choice' : 'choices'),
      mapping,
      withRole(mapping, left, 'wrong'),
      ...left.map((column) => withRole(mapping, [column], 'answer')),
    ],
  };
}

/** Returns a mapping for every way to pick a question and an answer from the first few columns. */
function pairsIn(rows: readonly TableRow[]): Mapping[] {
  const width = Math.min(100, widthOf(rows.slice(0, SAMPLE_ROWS).map(({ cells }) => cells)));
  const columns = range(Math.min(COLUMNS_PAIRED, width));
  const firstLine = Math.max(1, rows[0]?.line ?? 1);
  return columns.flatMap((question) =>
    columns.flatMap((answer) =>
      answer === question
        ? []
        : {
            firstLine,
            roles: range(width).map((column): ColumnRole =>
              column === question ? 'question' : column === answer ? 'answer' : 'unused',
            ),
          },
    ),
  );
}

function withoutHeader(rows: readonly TableRow[]): Candidates {
  const guess = guessMapping(rows);
  // A header that names the answers but not the question must not become a question itself.
  if (!guess && namesAnswers(rows)) return { mappings: [] };
  if (!guess)
    return {
      doubt: 'No header says which column is the question.',
      mappings: pairsIn(rows.slice(hasUnknownHeader(rows.slice(0, SAMPLE_ROWS)) ? 1 : 0)),
    };

  const { roles, firstLine } = guess;
  const body = rows.filter(({ line }) => line >= firstLine).slice(0, SAMPLE_ROWS);
  const question = roles.indexOf('question');
  const isAsked = body.filter(({ cells }) => soundsAsked(cells[question] ?? '')).length * 2 >= body.length;
  const others = range(roles.length).filter((column) => roles[column] === 'wrong');
  const skipped = rows.find(({ line, cells }) => line < firstLine && cells.filter(Boolean).length > 1);

  const mappings = [guess];
  if (others.length > 0)
    mappings.push(
      withRole(guess, others, 'unused'),
      withRole(withRole(guess, [roles.indexOf('answer')], 'wrong'), others.slice(-1), 'answer'),
      withRole(guess, others, 'also'),
    );
  else if (!isAsked && !roles.includes('choice')) mappings.push(...pairsIn(body));
  if (skipped) mappings.splice(1, 0, { ...guess, firstLine: skipped.line });
  if (mappings.length === 1) return { mappings };
  return {
    doubt: skipped
      ? `Line ${skipped.line} could be a header or a question.`
      : 'No header says what each column holds.',
    mappings: uniqBy(mappings, (each) => JSON.stringify(each)),
  };
}

export function candidatesFor(rows: readonly TableRow[]): Candidates {
  const found = findHeader(rows);
  return found ? underHeader(rows, found.header, found.mapping) : withoutHeader(rows);
}

const WORDS: Partial<Record<ColumnRole, string>> = {
  question: 'the question',
  answer: 'the answer',
  wrong: 'wrong answers',
  choice: 'the choices',
  choices: 'the choices',
  also: 'other right answers',
  unused: 'not used',
};

const STYLES: Record<AnswerStyle, string> = {
  text: "a choice's text",
  letter: "a choice's letter",
  number: "a choice's place, counted from 1",
  index: "a choice's place, counted from 0",
};

/** Describes a mapping, as in "From line 1: the question, the answer, wrong answers". */
export function describeMapping({ roles, firstLine, answerBy }: Mapping): string {
  if (answerBy) return `The answer is ${STYLES[answerBy]}`;
  const order = roles
    .filter((role, index) => role !== roles[index - 1])
    .map((role) => WORDS[role] ?? `the ${role}`);
  return `From line ${firstLine}: ${order.join(', ')}`;
}
