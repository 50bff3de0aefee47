import { range } from 'es-toolkit';
import { fingerprint, type Question } from '../../kit/quiz';
import type { Line } from '../decode';
import type { FormatReading, TextFormat } from '../files';
import { error, type Problem, quote, warning } from '../problems';
import { checkRowCount, linesInCell, readTable, type TableRow } from '../table';
import { choicesInCell, resolveAnswers } from './answers';
import { COLUMN_ROLES, type ColumnRole, findHeader, type Mapping, namesAnswers } from './columns';
import type { Draft } from './draft';
import { describeGuess, guessMapping } from './guess-columns';
import { finish, leftOut } from './question';
import { BETWEEN_ANSWERS, QUESTIONS, unguarded, USUAL_WRONG } from './sheet';

const SAMPLE_LINES = 60;
const ROWS_TO_MAP = 8;
const MOST_ROWS_TO_MAP = 14;
const SPARE_ROLES: ColumnRole[] = ['unused', 'seconds', 'level', 'category'];
const BY_HAND = 'Name the columns in a header row, or map them by hand in the preview.';

function usualMapping(rows: readonly TableRow[], problems: Problem[]): Mapping | undefined {
  const found = findHeader(rows);
  if (found) {
    const { header, mapping } = found;
    const unused = header.cells.filter(
      (name, index) => !/^$|(^| )(#|no\.?|nr\.?|number)$/i.test(name) && mapping.roles[index] === 'unused',
    );
    if (unused.length > 0)
      problems.push(warning(header.line, `These columns are not used: ${unused.map(quote).join(', ')}.`));
    return mapping;
  }
  const guess = guessMapping(rows);
  if (guess) problems.push(warning(guess.firstLine, describeGuess(guess)));
  return guess;
}

/** A row that gives no place gets one by its text, since always first would give the answer away. */
function placed(draft: Draft, written: string): Draft {
  const wrong = draft.choices.filter((choice) => choice !== '' && choice !== draft.answer);
  const place = Number(written) || ' abcdefgh'.indexOf(written.toLowerCase() || '?');
  const index = place > 0 ? place - 1 : parseInt(fingerprint(draft.text).slice(-4), 36) % (wrong.length + 1);
  return wrong.length > 0 ? { ...draft, choices: wrong.toSpliced(index, 0, draft.answer) } : draft;
}

export function readQuestionRows(
  rows: readonly TableRow[],
  problems: Problem[],
  byHand?: Mapping,
): FormatReading<Question> {
  const mapping = byHand ?? usualMapping(rows, problems);
  const first = rows.findIndex(({ line }) => line >= (mapping?.firstLine ?? 1));
  const table = {
    rows: rows.slice(0, Math.min(MOST_ROWS_TO_MAP, Math.max(ROWS_TO_MAP, first + 3))),
    mapping: mapping ?? { roles: [], firstLine: 1 },
    isGuess: !byHand && !findHeader(rows),
  };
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
  const hasPlaces = rows.some(({ line, cells }) => line >= firstLine && cells[roles.indexOf('place')]);
  const drafts = rows.flatMap((row): Draft[] => {
    const { line, cells, errors = [] } = row;
    // A template's spare rows have only their number, and perhaps a time limit.
    const isSpare = cells.every(
      (cell, index) => cell === '' || SPARE_ROLES.includes(roles[index] ?? 'question'),
    );
    if (line < firstLine || cells.join() === header || isSpare) return [];

    const all = (role: ColumnRole): string[] =>
      (columns.get(role) ?? []).map((index) => (errors.includes(index) ? '' : unguarded(cells[index] ?? '')));
    const [text = '', answer = '', category, level, explanation, seconds, start, end, place = ''] = (
      ['question', 'answer', 'category', 'level', 'explanation', 'seconds', 'start', 'end', 'place'] as const
    ).map((role) => all(role)[0]);
    const listed = all('choices').flatMap((cell, index) =>
      choicesInCell(cell, answer, linesInCell(row, columns.get('choices')?.[index] ?? -1)),
    );
    const choices = [...all('choice'), ...listed, ...all('wrong')];
    const also = all('also').flatMap((cell) => cell.split(BETWEEN_ANSWERS));
    const draft = {
      line,
      text,
      answer,
      category,
      level,
      explanation,
      seconds,
      choices,
      also,
      start,
      end,
      media: all('media'),
    };

    const broken = errors.find((index) => roles[index] !== 'unused');
    if (broken !== undefined)
      problems.push(
        leftOut(line, `A cell holds the error ${cells[broken]}.`, {
          ...draft,
          answer: '',
          choices: [answer, ...choices],
        }),
      );
    else if (cells.length > roles.length && !byHand)
      problems.push(
        leftOut(line, 'This row has more cells than the header; a text with a comma needs quotes round it.', {
          line,
          text: cells.join(', '),
          answer: '',
          choices: [],
        }),
      );
    else return [hasPlaces ? placed(draft, place) : draft];
    return [];
  });

  const isListed = roles.includes('choice') || roles.includes('choices');
  // Only a few options that follow the answer are commonly the wrong ones alone.
  const lookFull =
    roles.includes('choices') ||
    roles.indexOf('choice') < roles.indexOf('answer') ||
    roles.filter((role) => role === 'choice').length > USUAL_WRONG;
  const reading = finish(isListed ? resolveAnswers(drafts, answerBy, lookFull, problems) : drafts, problems);
  // If the answer is always in one column, keeping the order would give it away.
  const places = new Set(reading.items.map(({ choices, answer }) => choices.indexOf(answer)));
  const ordered = hasPlaces || (roles.includes('choice') && !roles.includes('wrong') && places.size > 1);
  return { table, ordered, ...reading };
}

const startOf = (lines: readonly Line[]): TableRow[] => readTable(lines.slice(0, SAMPLE_LINES), []);

export const QUESTION_TABLE: TextFormat<Question> = {
  ...QUESTIONS,
  looksLike: (lines) => findHeader(startOf(lines)) !== undefined,
  read(lines, { mapping } = {}) {
    checkRowCount(lines.filter(({ text }) => text !== '').length);
    const problems: Problem[] = [];
    return readQuestionRows(readTable(lines, problems), problems, mapping);
  },
};

/** Known only by its content, so it is tried after the formats that have marks of their own. */
export const HEADLESS_TABLE: TextFormat<Question> = {
  ...QUESTION_TABLE,
  looksLike: (lines) => guessMapping(startOf(lines)) !== undefined || namesAnswers(startOf(lines)),
};
