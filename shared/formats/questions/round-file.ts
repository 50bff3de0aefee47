import type { Question } from '../../kit/quiz';
import type { TextFormat } from '../files';
import { type Problem, quote, warning } from '../problems';
import type { Draft } from './draft';
import { leftOut } from './left-out';
import { finish } from './question';
import { recordsOf, type TextRecord } from './records';
import { QUESTIONS } from './sheet';

const LETTER = /^[abc]$/i;
const ORIGINAL_WIDTHS = { question: 38, answer: 34 };

/** An answer such as "#1" also starts with #, so # and a digit begins a question only if the previous one is complete. */
function begins(text: string, soFar: TextRecord | undefined): string | undefined {
  const isDue = !soFar || (soFar.texts.length >= 5 && LETTER.test(soFar.texts.at(-1) ?? ''));
  return text.startsWith('#') && (isDue || !/^#(\d|$)/.test(text)) ? text.slice(1).trim() : undefined;
}

function draftOf({ line, texts }: TextRecord, problems: Problem[]): Draft[] {
  const letter = texts.at(-1) ?? '';
  const [asked, choices] = [texts.slice(0, -4), texts.slice(-4, -1)];
  if (!LETTER.test(letter) || asked.length < 1 || asked.length > 2) {
    problems.push(
      leftOut(line, `${quote(texts[0] ?? '')} needs one or two lines, three answers, and then a, b or c.`),
    );
    return [];
  }
  if (
    asked.some(({ length }) => length > ORIGINAL_WIDTHS.question) ||
    choices.some(({ length }) => length > ORIGINAL_WIDTHS.answer)
  )
    problems.push(
      warning(
        line,
        `This is longer than the original's ${ORIGINAL_WIDTHS.question} characters for a question line or ${ORIGINAL_WIDTHS.answer} for an answer. It is fitted to the screen.`,
      ),
    );
  if (letter !== letter.toLowerCase())
    problems.push(warning(line, `The original wanted the letter ${letter} in lower case.`));
  return [
    { line, text: asked.join(' '), choices, answer: choices['abc'.indexOf(letter.toLowerCase())] ?? '' },
  ];
}

/** Six lines for each question, as in round1.dat and round2.dat. */
export const ROUND_FILE: TextFormat<Question> = {
  ...QUESTIONS,
  looksLike: (lines) =>
    recordsOf(lines.slice(0, 100), begins, []).some(
      ({ texts }) => texts.length >= 5 && texts.length <= 6 && LETTER.test(texts.at(-1) ?? ''),
    ),
  read(lines) {
    const problems: Problem[] = [];
    const drafts = recordsOf(lines, begins, problems).flatMap((record) => draftOf(record, problems));
    return { ...finish(drafts, problems), ordered: true };
  },
};
