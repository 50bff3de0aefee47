import { range, sortBy, uniqBy } from 'es-toolkit';
import { parseAmount } from '../../kit/money';
import { LIMITS } from '../../limits';
import type { FormatReading } from '../files';
import { noneUsable, type Problem, quote, warning } from '../problems';
import { guarded, unguarded } from '../questions/sheet';
import { writeRow } from '../rows';
import type { Sheet } from '../sheet';
import { FEWEST_ANSWERS, MOST_ANSWERS, type Survey } from '../../kit/survey';

/** A survey as its file has it, before it is checked. */
export interface SurveyDraft {
  line: number;
  text: string;
  answers: { text: string; points: string }[];
}

const MOST_POINTS = 1000;
const LONGEST_TEXT = 300;

const COLUMNS = [
  'Question',
  ...range(1, MOST_ANSWERS + 1).flatMap((place) => [`Answer ${place}`, `Points ${place}`]),
];

const rowOf = ({ text, answers }: Survey | SurveyDraft): string[] => [
  text,
  ...answers.flatMap((answer) => [answer.text, String(answer.points)]),
];

const SHEET: Sheet<Survey> = {
  columns: () => COLUMNS,
  toRow: rowOf,
  write: (rows) => ({
    head: [writeRow(COLUMNS)],
    records: rows.map((row) => [
      writeRow(
        row.map(guarded),
        row.map((cell) => /[;|]/.test(cell)),
      ),
    ]),
  }),
};

/** What every format of surveys has in common. They are all saved as CSV. */
export const SURVEYS = {
  kind: 'surveys',
  editing: {
    title: 'Surveys',
    fresh: 'New surveys',
    hint: `A survey has ${FEWEST_ANSWERS} to ${MOST_ANSWERS} answers, each with its points.`,
  },
  mostBytes: LIMITS.bankBytes,
  sheet: SHEET,
};

export const pointsIn = (written: string): number | undefined =>
  parseAmount(written.normalize('NFKC').replace(/ ?%$/, ''));

function faultIn({ text, answers }: SurveyDraft): string | undefined {
  if (text === '') return 'There is no question.';
  if (answers.length < FEWEST_ANSWERS) return `${quote(text)} needs at least three answers.`;
  if ([text, ...answers.map((answer) => answer.text)].some(({ length }) => length > LONGEST_TEXT))
    return `A survey's question or answer has at most ${LONGEST_TEXT} characters.`;
  if (answers.some((answer) => answer.text === '')) return `${quote(text)} has points with no answer.`;
  if (uniqBy(answers, (answer) => answer.text.toLowerCase()).length < answers.length)
    return `${quote(text)} has the same answer twice.`;
  const bare = answers.find(
    ({ points }) => !((pointsIn(points) ?? 0) > 0 && (pointsIn(points) ?? 0) <= MOST_POINTS),
  );
  return bare && `The answer ${quote(bare.text)} needs its points, from 1 to ${MOST_POINTS}.`;
}

export function finishSurveys(drafts: readonly SurveyDraft[], problems: Problem[]): FormatReading<Survey> {
  const usable = drafts.filter((draft) => {
    const fault = faultIn(draft);
    if (fault)
      problems.push({ ...warning(draft.line, `${fault} This survey is left out.`), leftOut: rowOf(draft) });
    else if (draft.answers.length > MOST_ANSWERS)
      problems.push(
        warning(draft.line, `Only the top ${MOST_ANSWERS} answers to ${quote(draft.text)} are used.`),
      );
    return !fault;
  });
  const items = usable.map(({ text, answers }) => ({
    text: unguarded(text),
    answers: sortBy(
      answers.map((answer) => ({ text: unguarded(answer.text), points: pointsIn(answer.points) ?? 0 })),
      [({ points }) => -points],
    ).slice(0, MOST_ANSWERS),
  }));
  if (items.length === 0) problems.push(noneUsable('surveys'));
  return { items, problems, lines: usable.map(({ line }) => line) };
}
