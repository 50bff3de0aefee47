import { LIMITS } from '../../limits';
import { range } from '../../lists';
import type { Question } from '../../kit/quiz';
import { writeRow } from '../rows';
import { widthOf, type Sheet } from '../sheet';

const FIXED = ['Category', 'Level', 'Question', 'Answer'];
const USUAL_WRONG = 3;

function columns(width: number): string[] {
  return [
    ...FIXED,
    ...range(Math.max(USUAL_WRONG, width - FIXED.length)).map((index) => `Wrong ${index + 1}`),
  ];
}

/** An apostrophe keeps a spreadsheet from taking text for a formula. Reading takes it off again. */
const guarded = (cell: string): string => (/^'*[=+\-@]/.test(cell) ? `'${cell}` : cell);

export function unguarded(cell: string): string {
  return cell.replace(/^'(?='*[=+\-@])/, '');
}

const SHEET: Sheet<Question> = {
  columns,
  toRow: ({ category, level, text, answer, choices }) => [
    category,
    String(level ?? ''),
    text,
    answer,
    ...choices.filter((choice) => choice !== answer),
  ],
  write: (rows) => ({
    head: [writeRow(columns(widthOf(rows)))],
    records: rows.map((row) => [
      writeRow(
        row.map(guarded),
        row.map((cell) => /[;|]/.test(cell)),
      ),
    ]),
  }),
};

/** What every format of questions has in common. They are all saved as CSV. */
export const QUESTIONS = {
  kind: 'questions',
  editing: {
    title: 'Questions',
    fresh: 'New question bank',
    hint: 'With no wrong answers it is an open question. The level is 1 or 2.',
  },
  mostBytes: LIMITS.bankBytes,
  sheet: SHEET,
};
