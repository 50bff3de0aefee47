import { range, sortBy, uniqBy } from 'es-toolkit';
import { fingerprint, type Question } from '../../kit/quiz';
import type { Line } from '../decode';
import { type FormatReading, MOST_PROPOSED, type Proposal, type TextFormat } from '../files';
import { error, hasErrors, type Problem, quote, warning } from '../problems';
import { checkRowCount, linesInCell, readTable, type TableRow } from '../table';
import { choicesInCell, resolveAnswers } from './answers';
import { COLUMN_ROLES, type ColumnRole, findHeader, type Mapping, namesAnswers } from './columns';
import type { Draft } from './draft';
import { guessMapping } from './guess-columns';
import { candidatesFor, describeMapping } from './propose';
import { finish, leftOut } from './question';
import { BETWEEN_ANSWERS, QUESTIONS, unguarded, USUAL_WRONG } from './sheet';

const SAMPLE_LINES = 60;
const ROWS_TO_MAP = 8;
const MOST_ROWS_TO_MAP = 14;
const SPARE_ROLES: ColumnRole[] = ['unused', 'seconds', 'level', 'category'];
const BY_HAND = 'Name the columns in a header row, or map them by hand in the preview.';

const SHOWN_OF_EACH = 2;

/** The mappings that give different questions, those that lose fewer rows first. */
function proposalsFrom(rows: readonly TableRow[], mappings: readonly Mapping[]): Proposal<Question>[] {
  const tried = mappings.flatMap((mapping) => {
    const { items, problems } = readQuestionRows(rows.slice(0, SAMPLE_LINES), [], mapping);
    return items.length > 0 && !hasErrors(problems) ? { mapping, items, faults: problems.length } : [];
  });
  return sortBy(
    uniqBy(tried, ({ items }) => JSON.stringify(items)),
    ['faults'],
  )
    .slice(0, MOST_PROPOSED)
    .map(({ mapping, items }) => ({
      title: describeMapping(mapping),
      mapping,
      first: items.slice(0, SHOWN_OF_EACH),
    }));
}

/** The one way in which the table can be read, or else the ways among which the host must choose. */
function usualMapping(
  rows: readonly TableRow[],
  problems: Problem[],
): { mapping?: Mapping; proposals?: Proposal<Question>[] } {
  const { mappings, doubt } = candidatesFor(rows);
  const proposals = doubt ? proposalsFrom(rows, mappings) : [];
  const mapping = doubt ? proposals[0]?.mapping : mappings[0];
  if (proposals.length > 1) {
    problems.push(
      error(rows[0]?.line ?? 1, `${doubt} Choose how to read it in the preview, or with --reading.`),
    );
    return { mapping, proposals };
  }

  const found = findHeader(rows);
  const roles = (mapping ?? found?.mapping)?.roles ?? [];
  const unused = (found?.header.cells ?? []).filter(
    (name, index) => !/^$|(^| )(#|no\.?|nr\.?|number)$/i.test(name) && roles[index] === 'unused',
  );
  if (found && unused.length > 0)
    problems.push(warning(found.header.line, `These columns are not used: ${unused.map(quote).join(', ')}.`));
  for (const { line, cells } of found ? [] : rows.filter((row) => row.line < (mapping?.firstLine ?? 0)))
    problems.push(
      warning(line, `${quote(cells.join(' '))} comes before the first question, and is not used.`),
    );
  return { mapping: mapping ?? found?.mapping };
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
  const { mapping, proposals } = byHand ? { mapping: byHand } : usualMapping(rows, problems);
  const first = rows.findIndex(({ line }) => line >= (mapping?.firstLine ?? 1));
  const table = {
    rows: rows.slice(0, Math.min(MOST_ROWS_TO_MAP, Math.max(ROWS_TO_MAP, first + 3))),
    mapping: mapping ?? { roles: [], firstLine: 1 },
    isGuess: !byHand && !findHeader(rows),
  };
  if (proposals) return { table, proposals, items: [], problems };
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
