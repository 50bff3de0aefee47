import { range } from 'es-toolkit';
import type { Question } from '../../kit/quiz';
import { at } from '../../lists';
import type { Line } from '../lines';
import type { TextFormat } from '../files';
import { type Problem, quote, warning } from '../problems';
import { soleCell } from '../rows';
import type { Draft } from './draft';
import { asks } from './guess-columns';
import { leftOut } from './left-out';
import { finish } from './question';
import { withoutNumbering } from './records';
import { QUESTIONS } from './sheet';

const ANSWER_MARK = /^(a|ans|answer|r|r[ée]p|r[ée]ponse|antwort|lösung|respuesta) ?: ?/i;
const QUESTION_MARK = /^((q|question|frage|pregunta) ?\d* ?:|[fp] ?: )/i;

interface Entry extends Line {
  isAsked: boolean;
}

const isNumbered = (text: string): boolean => withoutNumbering(text) !== text;

/** Tells questions from answers by question marks and prefixes, or else by the neighbouring lines. */
function entriesIn(lines: readonly Line[]): Entry[] {
  const entries: Entry[] = [];
  for (const [index, line] of lines.entries()) {
    const [before, { text }, next] = [entries.at(-1), line, lines[index + 1]?.text];
    const isMarked = asks(text) || QUESTION_MARK.test(text);
    // The one line between two numbered questions is an answer, even if it is a title with a question mark.
    const isAsked = before?.isAsked
      ? isMarked && !(isNumbered(before.text) && !isNumbered(text) && isNumbered(next ?? before.text))
      : isMarked || ANSWER_MARK.test(next ?? '');
    entries.push({ ...line, isAsked: isAsked && !ANSWER_MARK.test(text) });
  }
  return entries;
}

function filledIn(lines: readonly Line[]): Line[] {
  return lines
    .map(({ number, text }) => ({ number, text: soleCell(text).replace(/\s+/g, ' ') }))
    .filter(({ text }) => text !== '');
}

/** A question, then its answer on the next line. */
export const PAIRS: TextFormat<Question> = {
  ...QUESTIONS,
  looksLike(lines) {
    const start = entriesIn(filledIn(lines.slice(0, 100)));
    const answered = start.filter((line, index) => line.isAsked && start[index + 1]?.isAsked === false);
    const isTable = answered.some(({ text }) => /\?"? *[,;\t]/.test(text));
    return (
      !isTable &&
      answered.length >= Math.min(2, start.length - 1) &&
      answered.some(({ text }) => text.includes(' ')) &&
      answered.length * 3 >= start.length
    );
  },
  read(lines) {
    const problems: Problem[] = [];
    const filled = entriesIn(filledIn(lines));
    const drafts: Draft[] = [];
    // Pairs restart at each question, so that a missing answer doesn't put the later pairs out of step.
    const starts = filled.flatMap((line, index) => (index === 0 || line.isAsked ? index : []));
    for (const [place, start] of starts.entries()) {
      const run = filled.slice(start, starts[place + 1]);
      const { number, text } = at(run, 0);
      if (run.length % 2 === 0) {
        for (const [first, second] of range(run.length / 2).map(
          (pair) => [at(run, 2 * pair), at(run, 2 * pair + 1)] as const,
        )) {
          const isSentence = first.isAsked || /^\S+( \S+){2}/.test(first.text);
          if (!first.isAsked)
            problems.push(
              warning(
                first.number,
                `${quote(first.text)} has no question mark, and is ${isSentence ? 'taken as a question' : 'not used'}.`,
              ),
            );
          if (asks(second.text) && !ANSWER_MARK.test(second.text))
            problems.push(
              warning(second.number, `${quote(second.text)} has a question mark, and is taken as an answer.`),
            );
          if (isSentence)
            drafts.push({
              line: first.number,
              text: withoutNumbering(first.text),
              answer: second.text.replace(ANSWER_MARK, ''),
              choices: [],
            });
        }
      } else if (!at(run, 0).isAsked)
        problems.push(warning(number, `${quote(text)} comes before the first question, and is not used.`));
      else
        problems.push(
          leftOut(
            number,
            run.length === 1
              ? `${quote(text)} has no answer.`
              : `${quote(text)} has ${run.length - 1} lines after it, so its answer can't be told.`,
          ),
        );
    }
    return finish(drafts, problems);
  },
};
