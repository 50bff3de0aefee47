import { range } from '../../lists';
import type { Question } from '../../kit/quiz';
import type { FormatReading, TextFormat } from '../files';
import { error, quote, warning, type Problem } from '../problems';
import { readTable, type TableRow } from '../table';
import {
  ANSWER_STYLES,
  COLUMN_ROLES,
  findHeader,
  startsWithQuestions,
  type AnswerStyle,
  type ColumnRole,
  type Mapping,
} from './columns';
import { QUESTIONS, unguarded } from './sheet';
import { finish, leftOut, type Draft } from './question';

const SAMPLE_LINES = 60;
const ROWS_TO_MAP = 8;
const BY_HAND = 'Name the columns in a header row, or map them by hand in the preview.';

function choiceNamed({ answer, choices }: Draft, style: AnswerStyle): string | undefined {
  if (style === 'text')
    return (
      choices.find((each) => each === answer) ??
      choices.find((each) => each.toLowerCase() === answer.toLowerCase())
    );
  const mark = /^(?:(?:option|choice|answer) ?)?\(?([a-h]|\d)[.)]?$/i.exec(answer)?.[1]?.toLowerCase() ?? '';
  const index = style === 'letter' ? 'abcdefgh'.indexOf(mark || '?') : Number(mark) - 1;
  return choices[index] || undefined;
}

/** Replaces each answer with the choice that it names. The column as a whole says whether "2" is a text or a place. */
function resolveAnswers(drafts: Draft[], asked: AnswerStyle | undefined, problems: Problem[]): Draft[] {
  const withChoices = drafts.filter(({ answer, choices }) => answer !== '' && choices.some(Boolean));
  const fits = (style: AnswerStyle): number =>
    withChoices.filter((draft) => choiceNamed(draft, style) !== undefined).length;
  const styles = asked ? [asked] : ANSWER_STYLES.toSorted((a, b) => fits(b) - fits(a));
  const [best = 'text', second] = styles;
  const disputed =
    second &&
    fits(second) === fits(best) &&
    withChoices.find((draft) => {
      const [one, other] = [choiceNamed(draft, best), choiceNamed(draft, second)];
      return one !== undefined && other !== undefined && one !== other;
    });
  if (disputed) {
    problems.push(
      error(
        disputed.line,
        `The answer ${quote(disputed.answer)} could be a choice's text or its place. Say which in the preview, or use letters.`,
      ),
    );
    return [];
  }
  const zeroBased = best === 'number' && withChoices.find(({ answer }) => answer === '0');
  if (zeroBased) {
    problems.push(
      error(
        zeroBased.line,
        'The answer 0 means that choices are counted from 0. Count them from 1, or use letters.',
      ),
    );
    return [];
  }

  return drafts.flatMap((draft) => {
    if (draft.answer === '' || !draft.choices.some(Boolean)) return draft;
    const answer = styles.map((style) => choiceNamed(draft, style)).find(Boolean);
    if (answer !== undefined) return { ...draft, answer };
    // Where no answer is among the choices, they are the wrong ones.
    if (fits(best) === 0 && !asked) return draft;
    problems.push(leftOut(draft.line, `The answer ${quote(draft.answer)} is none of the choices.`));
    return [];
  });
}

function usualMapping(rows: readonly TableRow[], problems: Problem[]): Mapping | undefined {
  const found = findHeader(rows);
  if (found) {
    const { header, mapping } = found;
    const unused = header.cells.filter((name, index) => name !== '' && mapping.roles[index] === 'unused');
    if (unused.length > 0)
      problems.push(warning(header.line, `These columns are not used: ${unused.map(quote).join(', ')}.`));
    return mapping;
  }
  if (!startsWithQuestions(rows)) return undefined;
  const width = rows.reduce((widest, { cells }) => Math.max(widest, cells.length), 0);
  // A last cell that is a letter, a number or a repeat points to one of the choices before it.
  const points =
    width > 3 &&
    rows.every(
      ({ cells }) =>
        cells.length < 3 ||
        /^[a-h]$/i.test(cells.at(-1) ?? '') ||
        cells.slice(1, -1).includes(cells.at(-1) ?? ''),
    );
  const others = range(width - 2).map((): ColumnRole => (points ? 'choice' : 'wrong'));
  const order = points ? 'the choices, the answer' : 'the answer, wrong answers';
  if (width > 2)
    problems.push(
      warning(rows[0]?.line ?? 1, `There is no header, so the columns are taken as: the question, ${order}.`),
    );
  return {
    roles: points ? ['question', ...others, 'answer'] : ['question', 'answer', ...others],
    firstLine: 1,
  };
}

export function readQuestionRows(
  rows: readonly TableRow[],
  problems: Problem[],
  byHand?: Mapping,
): FormatReading<Question> {
  const mapping = byHand ?? usualMapping(rows, problems);
  const table = { rows: rows.slice(0, ROWS_TO_MAP), mapping: mapping ?? { roles: [], firstLine: 1 } };
  const missing = (['question', 'answer'] as const).find((role) => !mapping?.roles.includes(role));
  if (!mapping || missing) {
    const line = byHand || !mapping ? (rows[0]?.line ?? 1) : mapping.firstLine - 1;
    return {
      table,
      items: [],
      problems: [...problems, error(line, `No column is known to hold the ${missing}. ${BY_HAND}`)],
    };
  }

  const { roles, firstLine, answerBy } = mapping;
  const header = rows.findLast(({ line }) => line < firstLine)?.cells.join();
  const columns = new Map(
    COLUMN_ROLES.map((role) => [role, range(roles.length).filter((index) => roles[index] === role)]),
  );
  const drafts = rows.flatMap(({ line, cells }): Draft[] => {
    if (line < firstLine || cells.join() === header) return [];
    if (cells.length > roles.length && !byHand) {
      problems.push(
        leftOut(line, 'This row has more cells than the header; a text with a comma needs quotes round it.'),
      );
      return [];
    }
    const all = (role: ColumnRole): string[] =>
      (columns.get(role) ?? []).map((index) => unguarded(cells[index] ?? ''));
    const [text = '', answer = '', category, level] = (
      ['question', 'answer', 'category', 'level'] as const
    ).map((role) => all(role)[0]);
    return [{ line, text, answer, category, level, choices: [...all('choice'), ...all('wrong')] }];
  });
  return {
    table,
    ...finish(roles.includes('choice') ? resolveAnswers(drafts, answerBy, problems) : drafts, problems),
  };
}

export const QUESTION_TABLE: TextFormat<Question> = {
  ...QUESTIONS,
  looksLike(lines) {
    const rows = readTable(lines.slice(0, SAMPLE_LINES), []);
    return findHeader(rows) !== undefined || startsWithQuestions(rows);
  },
  read(lines, { mapping } = {}) {
    const problems: Problem[] = [];
    return readQuestionRows(readTable(lines, problems), problems, mapping);
  },
};
