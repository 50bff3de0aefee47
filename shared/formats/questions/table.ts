import { sortBy, uniqBy } from 'es-toolkit';
import { type Question } from '../../kit/quiz';
import type { Line } from '../lines';
import { type FormatReading, MOST_PROPOSED, type Proposal, type TextFormat } from '../files';
import { error, hasErrors, type Problem, quote, warning } from '../problems';
import { holdsSurveys } from '../surveys/table';
import { checkRowCount, readTable, type TableRow } from '../table';
import { resolveAnswers, type StyleInDoubt } from './answers';
import { findHeader, hasUnknownHeader, type MappedTable, type Mapping, namesAnswers } from './columns';
import { guessMapping } from './guess-columns';
import { candidatesFor, describeMapping } from './propose';
import { finish } from './question';
import { draftsIn } from './row-drafts';
import { QUESTIONS, USUAL_WRONG } from './sheet';

const SAMPLE_LINES = 60;
const ROWS_TO_MAP = 8;
const MOST_ROWS_TO_MAP = 14;
const BY_HAND = 'Name the columns in a header row, or map them by hand in the preview.';

const CHOOSE = 'Choose how to read it in the preview, or with --reading.';
const SHOWN_OF_EACH = 2;

/** Proposes each mapping that gives a different result, starting with those that cause the fewest problems. */
function proposalsFrom(rows: readonly TableRow[], mappings: readonly Mapping[]): Proposal<Question>[] {
  const tried = mappings.flatMap((mapping) => {
    const { items, problems } = readQuestionRows(rows.slice(0, SAMPLE_LINES), [], mapping);
    return items.length > 0 && !hasErrors(problems) ? { mapping, items, faults: problems.length } : [];
  });
  return sortBy(
    uniqBy(tried, ({ items, mapping }) => mapping.answerBy ?? JSON.stringify(items)),
    ['faults'],
  )
    .slice(0, MOST_PROPOSED)
    .map(({ mapping, items }) => ({
      title: describeMapping(mapping),
      mapping,
      first: items.slice(0, SHOWN_OF_EACH),
    }));
}

/** Returns the table's mapping if only one works, or else proposals for the host to choose from. */
function usualMapping(
  rows: readonly TableRow[],
  problems: Problem[],
): { mapping?: Mapping; proposals?: Proposal<Question>[] } {
  const { mappings, doubt } = candidatesFor(rows);
  const proposals = doubt ? proposalsFrom(rows, mappings) : [];
  const mapping = doubt ? proposals[0]?.mapping : mappings[0];
  if (proposals.length > 1) {
    problems.push(error(rows[0]?.line ?? 1, `${doubt} ${CHOOSE}`));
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

/** Returns proposals that ask the host how the answers name their choices. */
export function askingForStyle(
  rows: readonly TableRow[],
  table: MappedTable,
  { line, doubt, styles }: StyleInDoubt,
): FormatReading<Question> {
  const proposals = proposalsFrom(
    rows,
    styles.map((answerBy) => ({ ...table.mapping, answerBy })),
  );
  return { table, proposals, items: [], problems: [error(line, `${doubt} ${CHOOSE}`)] };
}

export function readQuestionRows(
  rows: readonly TableRow[],
  problems: Problem[],
  byHand?: Mapping,
): FormatReading<Question> {
  if (!byHand && holdsSurveys(rows))
    return {
      items: [],
      problems: [
        error(
          rows[0]?.line ?? 1,
          'These are surveys, with several answers and their points, and not quiz questions.',
        ),
      ],
    };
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

  const { roles, answerBy } = mapping;
  const { drafts, hasPlaces } = draftsIn(rows, mapping, byHand !== undefined, problems);
  const isListed = roles.includes('choice') || roles.includes('choices');
  // A few choices after the answer column are often just the wrong ones. Other layouts usually include the answer.
  const lookFull =
    roles.includes('choices') ||
    roles.indexOf('choice') < roles.indexOf('answer') ||
    roles.filter((role) => role === 'choice').length > USUAL_WRONG;
  const resolved = isListed ? resolveAnswers(drafts, answerBy, lookFull, problems) : drafts;
  if ('doubt' in resolved) return askingForStyle(rows, table, resolved);
  const reading = finish(resolved, problems);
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

/** A table with no known header is recognised only by its content, so it is tried after the more distinctive formats. */
export const HEADLESS_TABLE: TextFormat<Question> = {
  ...QUESTION_TABLE,
  looksLike(lines) {
    const start = startOf(lines);
    return guessMapping(start) !== undefined || namesAnswers(start) || hasUnknownHeader(start);
  },
};
