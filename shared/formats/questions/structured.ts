import { sum } from 'es-toolkit';
import { plural } from '../../kit/money';
import type { Question } from '../../kit/quiz';
import { at } from '../../lists';
import type { FormatReading, StructuredFormat } from '../files';
import type { Line } from '../lines';
import { error, quote, warning } from '../problems';
import { hiddenIn, type TableRow, type Worksheet } from '../table';

import { findHeader, type Mapping } from './columns';
import { guessMapping } from './guess-columns';
import { finish } from './question';
import { QUESTIONS } from './sheet';
import { readQuestionRows } from './table';

/** The host maps only the first sheet. An ambiguous later sheet reuses that mapping if it has the same shape. */
function readLaterSheet(
  rows: readonly TableRow[],
  first: readonly TableRow[],
  mapping: Mapping | undefined,
): FormatReading<Question> {
  const reading = readQuestionRows(rows, []);
  if (!reading.proposals) return reading;
  const shapeOf = ([row]: readonly TableRow[]): string => `${row?.line} ${row?.cells.length}`;
  if (mapping && shapeOf(rows) === shapeOf(first)) return readQuestionRows(rows, [], mapping);
  return {
    items: [],
    problems: [
      warning(
        1,
        `Its ${plural(rows.length, 'row')} are left out, since no header says what each column holds.`,
      ),
    ],
  };
}

const holdsQuestions = ({ rows }: Worksheet): boolean =>
  (findHeader(rows) ?? guessMapping(rows)) !== undefined;

/** Each of several sheets becomes a round, unless a column names the rounds or the sheets have default names like Sheet1. */
function asRound(items: Question[], { name }: Worksheet, used: readonly Worksheet[]): Question[] {
  const isNamed =
    used.length > 1 && used.some((sheet) => !/^((sheet|feuil(le)?|tabelle|hoja) ?\d*)?$/i.test(sheet.name));
  return isNamed && name ? items.map((item) => ({ round: name, ...item })) : items;
}

function readSheets(all: readonly Worksheet[], mapping: Mapping | undefined): FormatReading<Question> {
  const sheets = all.filter(({ isHidden, rows }) => !isHidden && rows.length > 0);
  const ofQuestions = sheets.filter(holdsQuestions);
  const used = ofQuestions.length > 0 ? ofQuestions : sheets.slice(0, 1);
  if (used.length === 0)
    return {
      items: [],
      problems: [
        error(1, all.length > 0 ? 'All that the workbook holds is hidden.' : 'The workbook is empty.'),
      ],
    };

  const readings = used.map((sheet, index) => {
    const { name, rows } = sheet;
    const { problems, ...reading } =
      index === 0 ? readQuestionRows(rows, [], mapping) : readLaterSheet(rows, at(used, 0).rows, mapping);
    const where = sheets.length > 1 ? `On the sheet ${quote(name)}: ` : '';
    return {
      ...reading,
      items: asRound(reading.items, sheet, used),
      problems: problems.map((problem) => ({ ...problem, message: where + problem.message })),
    };
  });
  const unused = sheets.filter((sheet) => !used.includes(sheet));
  return {
    table: readings[0]?.table,
    proposals: readings[0]?.proposals,
    ordered: readings.every(({ ordered }) => ordered),
    lines: readings.flatMap(({ lines = [] }) => lines),
    unread: readings.flatMap(({ unread = [] }, index) => {
      const before = sum(readings.slice(0, index).map(({ items }) => items.length));
      return unread.map((each) => ({ ...each, item: before + each.item }));
    }),
    items: readings.flatMap(({ items }) => items),
    problems: [
      ...all.flatMap(hiddenIn),
      ...unused.map(({ name }) =>
        warning(1, `The sheet ${quote(name)} has no columns of questions, and is not used.`),
      ),
      ...readings.flatMap(({ problems }) => problems),
    ],
  };
}

/** What a document has besides its tables and their headings. */
function outsideTables(lines: readonly Line[], sheets: readonly Worksheet[]): Line[] {
  const inTables = new Set(sheets.flatMap(({ rows }) => rows.map(({ line }) => line)));
  return lines.filter(({ number, text }) => text !== '' && !text.startsWith('# ') && !inTables.has(number));
}

/** Questions in a workbook, in a document's tables, or as another quiz program exports them. */
export const STRUCTURED_QUESTIONS: StructuredFormat<Question> = {
  ...QUESTIONS,
  suits: ({ lines, sheets = [] }) => !lines || sheets.some(holdsQuestions),
  readContent({ drafts, sheets = [], lines = [] }, { mapping }) {
    if (drafts) return finish(drafts, []);
    const reading = readSheets(sheets, mapping);
    const others = outsideTables(lines, sheets).map(({ number, text }) =>
      warning(number, `${quote(text)} is outside the tables, and is not used.`),
    );
    return { ...reading, problems: [...reading.problems, ...others] };
  },
};
