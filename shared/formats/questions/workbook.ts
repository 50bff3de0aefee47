import { sum } from 'es-toolkit';
import { plural } from '../../kit/money';
import type { Question } from '../../kit/quiz';
import type { BinaryFormat } from '../files';
import { error, type Problem, quote, warning } from '../problems';
import { isWorkbook, readWorkbook, type Worksheet } from '../xlsx';
import { findHeader } from './columns';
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
      const { problems, ...reading } = readQuestionRows(rows, [], index === 0 ? mapping : undefined);
      const where = sheets.length > 1 ? `On the sheet ${quote(name)}: ` : '';
      return {
        ...reading,
        problems: problems.map((problem) => ({ ...problem, message: where + problem.message })),
      };
    });
    const unused = sheets.filter((sheet) => !used.includes(sheet));
    return {
      table: readings[0]?.table,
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
