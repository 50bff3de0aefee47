import type { Question } from '../../kit/quiz';
import type { BinaryFormat } from '../files';
import { error, quote, warning } from '../problems';
import { isWorkbook, readWorkbook } from '../xlsx';
import { findHeader, startsWithQuestions } from './columns';
import { QUESTIONS } from './sheet';
import { readQuestionRows } from './table';

export const QUESTION_WORKBOOK: BinaryFormat<Question> = {
  ...QUESTIONS,
  startsLike: isWorkbook,
  readBytes(bytes, { mapping }) {
    const sheets = readWorkbook(bytes);
    const ofQuestions = sheets.filter(({ rows }) => findHeader(rows) ?? startsWithQuestions(rows));
    const used = ofQuestions.length > 0 ? ofQuestions : sheets.slice(0, 1);
    if (used.length === 0) return { items: [], problems: [error(1, 'The workbook is empty.')] };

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
      items: readings.flatMap(({ items }) => items),
      problems: [
        ...unused.map(({ name }) =>
          warning(1, `The sheet ${quote(name)} has no columns of questions, and is not used.`),
        ),
        ...readings.flatMap(({ problems }) => problems),
      ],
    };
  },
};
