import { sum } from 'es-toolkit';
import { plural } from '../../kit/money';
import type { Question } from '../../kit/quiz';
import { at } from '../../lists';
import type { BinaryFormat, FormatReading } from '../files';
import { error, type Problem, quote, warning } from '../problems';
import type { TableRow } from '../table';
import { isWorkbook, readWorkbook, type Worksheet } from '../xlsx';
import { findHeader, type Mapping } from './columns';
import { guessMapping } from './guess-columns';
import { QUESTIONS } from './sheet';
import { readQuestionRows } from './table';

function hiddenIn({ name, isHidden, hiddenRows }: Worksheet): Problem[] {
  if (isHidden) return [warning(1, `The sheet ${quote(name)} is hidden, and is not used.`)];
  const [first] = hiddenRows;
  return first === undefined
    ? []
    : [
        warning(
          first,
          `${plural(hiddenRows.length, 'hidden row')} of the sheet ${quote(name)} ${hiddenRows.length > 1 ? 'are' : 'is'} not used.`,
        ),
      ];
}

/** The host chooses for the first sheet. A later one that is in doubt follows that, if it has the same shape. */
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

export const QUESTION_WORKBOOK: BinaryFormat<Question> = {
  ...QUESTIONS,
  startsLike: isWorkbook,
  readBytes(bytes, { mapping }) {
    const all = readWorkbook(bytes);
    const sheets = all.filter(({ isHidden, rows }) => !isHidden && rows.length > 0);
    const ofQuestions = sheets.filter(({ rows }) => findHeader(rows) ?? guessMapping(rows));
    const used = ofQuestions.length > 0 ? ofQuestions : sheets.slice(0, 1);
    if (used.length === 0)
      return {
        items: [],
        problems: [
          error(1, all.length > 0 ? 'All that the workbook holds is hidden.' : 'The workbook is empty.'),
        ],
      };

    const readings = used.map(({ name, rows }, index) => {
      const { problems, ...reading } =
        index === 0 ? readQuestionRows(rows, [], mapping) : readLaterSheet(rows, at(used, 0).rows, mapping);
      const where = sheets.length > 1 ? `On the sheet ${quote(name)}: ` : '';
      return {
        ...reading,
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
  },
};
