import type { Line } from '../lines';
import type { TextFormat } from '../files';
import { checkRowCount, tableRow } from '../table';
import type { Question } from '../../kit/quiz';
import { soundsAsked } from './propose';
import { BETWEEN_ANSWERS, QUESTIONS } from './sheet';
import { readQuestionRows } from './table';

const SAMPLE_LINES = 50;
const CATEGORY = /^([\p{L}\d &]{1,30}): (.+)$/u;

const filledIn = (lines: readonly Line[]): Line[] => lines.filter(({ text }) => text.trim() !== '');

/** The separator that cuts nearly every line in two. */
function separatorOf(lines: readonly Line[], separators: readonly string[]): string | undefined {
  const sample = filledIn(lines.slice(0, SAMPLE_LINES));
  const cutsInTwo = (separator: string): number =>
    sample.filter(({ text }) => text.trim().split(separator).filter(Boolean).length === 2).length;
  return separators.find((separator) => sample.length > 1 && cutsInTwo(separator) >= sample.length * 0.75);
}

/** A trivia bot's list or flash cards, with a question and answer on each line. Further parts are other right answers. */
function listOf(separators: readonly string[]): TextFormat<Question> {
  return {
    ...QUESTIONS,
    looksLike: (lines) => separatorOf(lines, separators) !== undefined,
    read(lines, { mapping } = {}) {
      const separator = separatorOf(lines, separators) ?? '\n';
      const sides = filledIn(lines).map(({ number, text }) => ({
        number,
        parts: text.trim().split(separator),
      }));
      checkRowCount(sides.length);
      const hasCategories = sides.every(({ parts: [first = ''] }) => CATEGORY.test(first));
      const rows = sides.map(({ number, parts: [first = '', second = '', ...more] }) => {
        const [, category = '', text = first] = (hasCategories && CATEGORY.exec(first)) || [];
        return tableRow(number, [text, second, more.join(BETWEEN_ANSWERS), category]);
      });
      const isAsked = rows.filter(({ cells: [text = ''] }) => soundsAsked(text)).length * 2 >= rows.length;
      return readQuestionRows(
        rows,
        [],
        mapping ??
          (isAsked ? { roles: ['question', 'answer', 'also', 'category'], firstLine: 1 } : undefined),
      );
    },
  };
}

export const BAR_LIST = listOf(['|']);
export const OTHER_LIST: TextFormat<Question> = {
  ...listOf(['*', '`', '---', ' -- ', ' - ', ' – ', ' — ', '::', '=', ': ']),
  isLastResort: true,
};
