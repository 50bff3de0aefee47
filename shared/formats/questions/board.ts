import { range } from 'es-toolkit';
import type { Question } from '../../kit/quiz';
import { at } from '../../lists';
import type { FormatReading, StructuredFormat, TextFormat } from '../files';
import { error, type Problem, quote } from '../problems';
import { hiddenIn, readTable, type TableRow, tableRow, typedInCell, type Worksheet } from '../table';
import {
  type Block,
  boardsIn,
  firstColumnOf,
  hasValues,
  holdsBoard,
  isFinal,
  MOST_BOARD_ROWS,
  NAMES_ANSWERS,
  textOf,
  valueOf,
} from './board-blocks';
import { findHeader } from './columns';
import type { Draft } from './draft';
import { finish } from './question';
import { QUESTIONS } from './sheet';

/** The clues come first, unless the first block is called the answers and is the shorter. */
function inOrder(first: Block, second: Block): [clues: Block, answers: Block] {
  const isSwapped =
    NAMES_ANSWERS.test(first.title) &&
    !NAMES_ANSWERS.test(second.title) &&
    textOf(first).length < textOf(second).length;
  return isSwapped ? [second, first] : [first, second];
}

/** Finds mismatches that would pair an answer with the wrong clue. */
function faultsIn(clues: Block, answers: Block): Problem[] {
  const unmatched = range(Math.max(clues.rows.length, answers.rows.length)).find(
    (index) =>
      !clues.rows[index] ||
      !answers.rows[index] ||
      (hasValues(clues) && hasValues(answers) && valueOf(clues.rows[index]) !== valueOf(answers.rows[index])),
  );
  if (unmatched !== undefined) {
    const { line } = clues.rows[unmatched] ?? at(answers.rows, unmatched);
    return [error(line, 'The clues and the answers must have the same rows, and this one is not in both.')];
  }
  const [corner] = clues.header.cells;
  if (
    !hasValues(clues) &&
    clues.rows.every(
      (row, index) => valueOf(row) !== undefined && valueOf(row) === valueOf(answers.rows[index]),
    )
  )
    return [
      error(
        clues.header.line,
        `The column under ${quote(corner ?? '')} holds values. Leave its heading empty, or call it Value.`,
      ),
    ];
  return [clues, answers].flatMap(({ header, rows }) =>
    rows
      .filter(({ cells }) => cells.length > header.cells.length)
      .map(({ line, cells }) =>
        error(
          line,
          `${quote(cells.at(-1) ?? '')} is under no category. A text with a comma needs quotes round it.`,
        ),
      ),
  );
}

function draftsOf(clues: Block, answers: Block, round: string | undefined): Draft[] {
  const [from, answersFrom] = [firstColumnOf(clues.header), firstColumnOf(answers.header)];
  return range(from, clues.header.cells.length).flatMap((column) =>
    clues.rows.flatMap((row, index) => {
      const text = typedInCell(row, column);
      const answer = at(answers.rows, index).cells[column - from + answersFrom] ?? '';
      const [category, points] = [clues.header.cells[column], from > 0 ? row.cells[0] : undefined];
      return text === '' && answer === ''
        ? []
        : { line: row.line, text, answer, choices: [], category, round, points };
    }),
  );
}

function readBoards(rows: readonly TableRow[], problems: Problem[]): FormatReading<Question> {
  const boards = boardsIn(rows);
  const finals = rows.filter(isFinal).map(({ line, cells: [, category, text = '', answer = ''] }) => ({
    line,
    category,
    text,
    answer,
    choices: [],
    round: 'Final',
  }));
  const drafts = boards.flatMap(([first, second, third], index) => {
    if (!first || !second || third) {
      const message =
        'A board needs two blocks under the same categories: its clues, and then its answers, below or on another sheet.';
      problems.push(error((third?.rows[0] ?? first?.header)?.line ?? 1, message));
      return [];
    }
    const [clues, answers] = inOrder(first, second);
    const faults = faultsIn(clues, answers);
    problems.push(...faults);
    return faults.length > 0
      ? []
      : draftsOf(clues, answers, boards.length + finals.length > 1 ? String(index + 1) : undefined);
  });
  return finish([...drafts, ...finals], problems);
}

const rowsIn = (sheets: readonly Worksheet[]): TableRow[] =>
  sheets.flatMap(({ name, rows, isHidden }) =>
    isHidden || rows.length === 0 ? [] : [tableRow(1, [`Sheet ${name}`]), ...rows],
  );

export const BOARD_SHEETS: StructuredFormat<Question> = {
  ...QUESTIONS,
  suits: ({ sheets = [] }) =>
    sheets.every(({ rows }) => rows.length <= MOST_BOARD_ROWS && !findHeader(rows)) &&
    holdsBoard(rowsIn(sheets)),
  readContent: ({ sheets = [] }) => readBoards(rowsIn(sheets), sheets.flatMap(hiddenIn)),
};

export const BOARD_TABLE: TextFormat<Question> = {
  ...QUESTIONS,
  looksLike: (lines) => lines.length <= 3 * MOST_BOARD_ROWS && holdsBoard(readTable(lines, [])),
  read(lines) {
    const problems: Problem[] = [];
    return readBoards(readTable(lines, problems), problems);
  },
};
