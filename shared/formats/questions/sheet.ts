import { range } from 'es-toolkit';
import { answersTo, type Question } from '../../kit/quiz';
import { LIMITS } from '../../limits';
import { writeRow } from '../rows';
import { type Sheet, widthOf } from '../sheet';
import type { Draft } from './draft';
import { locateMedia } from './question-media';

export const FIXED = ['Category', 'Level', 'Question', 'Answer'];
export const USUAL_WRONG = 3;

/** These columns follow the usual wrong answers, so a bank that doesn't use them can leave them off. */
const EXTRAS = [
  'Media',
  'Start',
  'End',
  'Explanation',
  'Seconds',
  'Also right',
  'Answer place',
  'Round',
  'Points',
  'Type',
  'Wager',
];
/** Separates several answers in one cell. */
export const BETWEEN_ANSWERS = ' | ';

function columns(width: number): string[] {
  const wrong = range(Math.max(USUAL_WRONG, width - FIXED.length - EXTRAS.length)).map(
    (index) => `Wrong ${index + 1}`,
  );
  return [...FIXED, ...wrong.toSpliced(USUAL_WRONG, 0, ...EXTRAS)];
}

export function rowOfDraft(draft: Omit<Draft, 'line'>, place?: number): string[] {
  const { category, level, text, answer, choices, also = [], media = [] } = draft;
  const wrong = choices.filter((choice) => choice !== answer && !also.includes(choice));
  const row = [
    category,
    level,
    text,
    answer,
    ...range(USUAL_WRONG).map((index) => wrong[index]),
    media.find(Boolean),
    draft.start,
    draft.end,
    draft.explanation,
    draft.seconds,
    also.filter(Boolean).join(BETWEEN_ANSWERS),
    place?.toString(),
    draft.round,
    draft.points,
    draft.type,
    draft.wager,
    ...wrong.slice(USUAL_WRONG),
  ].map((cell = '') => cell);
  return row.slice(0, row.findLastIndex(Boolean) + 1);
}

/** The answer has its own column, so its position must be written too if the choices are `ordered`. */
function toRow(question: Question, ordered = question.ordered): string[] {
  const { level, seconds, exhibit, choices, answer, points, items } = question;
  return rowOfDraft(
    {
      ...question,
      answer: items?.join(BETWEEN_ANSWERS) ?? answer,
      type:
        answersTo(question).filter((each) => choices.includes(each)).length > 1 ? 'several' : question.type,
      points: points?.toString(),
      wager: question.isWager ? 'yes' : undefined,
      level: level?.toString(),
      seconds: seconds?.toString(),
      also: answersTo(question).slice(1),
      media: exhibit && [exhibit.name],
      start: exhibit?.start?.toString(),
      end: exhibit?.end?.toString(),
    },
    ordered && choices.length > 0 ? choices.indexOf(answer) + 1 : undefined,
  );
}

/** An apostrophe keeps a spreadsheet from taking text for a formula. Reading takes it off again. */
export const guarded = (cell: string): string => (/^'*[=+\-@]/.test(cell) ? `'${cell}` : cell);

export function unguarded(cell: string): string {
  return cell.replace(/^'(?='*[=+\-@])/, '');
}

const SHEET: Sheet<Question> = {
  columns,
  toRow,
  write: (rows) => ({
    head: [writeRow(columns(widthOf(rows)).slice(0, Math.max(FIXED.length + USUAL_WRONG, widthOf(rows))))],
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
    hint: 'With no wrong answers it is an open question. The level is 1 or 2. Type is nearest, order or tie-break. Shift+Enter starts a new line in a question. Drop a picture, a sound or a video on a row.',
  },
  mostBytes: LIMITS.bankBytes,
  sheet: SHEET,
  locate: locateMedia,
};
