import { answersTo, type Question } from '../../kit/quiz';
import { LIMITS } from '../../limits';
import { range } from '../../lists';
import { writeRow } from '../rows';
import { type Sheet, widthOf } from '../sheet';

const FIXED = ['Category', 'Level', 'Question', 'Answer'];
const USUAL_WRONG = 3;

/** After the usual wrong answers, so that a bank with none of these has none of their columns. */
const EXTRAS = ['Explanation', 'Seconds', 'Also right'];
/** Between several answers in one cell. */
export const BETWEEN_ANSWERS = ' | ';

function columns(width: number): string[] {
  const wrong = range(Math.max(USUAL_WRONG, width - FIXED.length - EXTRAS.length)).map(
    (index) => `Wrong ${index + 1}`,
  );
  return [
    ...FIXED,
    ...wrong.toSpliced(USUAL_WRONG, 0, ...(width > FIXED.length + USUAL_WRONG ? EXTRAS : [])),
  ];
}

function toRow(question: Question): string[] {
  const { category, level, text, answer, choices, explanation = '', seconds } = question;
  const answers = answersTo(question);
  const wrong = choices.filter((choice) => !answers.includes(choice));
  const extras = [explanation, String(seconds ?? ''), answers.slice(1).join(BETWEEN_ANSWERS)];
  const row = [
    category,
    String(level ?? ''),
    text,
    answer,
    ...range(USUAL_WRONG).map((index) => wrong[index] ?? ''),
    ...extras,
    ...wrong.slice(USUAL_WRONG),
  ];
  return row.slice(0, row.findLastIndex(Boolean) + 1);
}

/** An apostrophe keeps a spreadsheet from taking text for a formula. Reading takes it off again. */
const guarded = (cell: string): string => (/^'*[=+\-@]/.test(cell) ? `'${cell}` : cell);

export function unguarded(cell: string): string {
  return cell.replace(/^'(?='*[=+\-@])/, '');
}

const SHEET: Sheet<Question> = {
  columns,
  toRow,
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
