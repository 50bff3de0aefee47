import type { Question } from '../../kit/quiz';
import type { TextFormat } from '../files';
import { type Problem, quote } from '../problems';
import type { Draft } from './draft';
import { leftOut } from './left-out';
import { finish } from './question';
import { recordsOf, type TextRecord } from './records';
import { QUESTIONS } from './sheet';

const QUESTION = /^#Q(?: |$)(.*)/i;

function draftOf({ line, texts }: TextRecord, problems: Problem[]): Draft[] {
  const fail = (why: string): Draft[] => {
    problems.push(leftOut(line, why));
    return [];
  };
  // Use the last ^ line, because a question that runs over several lines may also have one that starts with ^.
  const answerAt = texts.findLastIndex((text, index) => index > 0 && /^\^( |$)/.test(text));
  if (answerAt < 0) return fail('There is no answer line, which starts with ^.');

  // The answer and then each choice, any of which can run over lines.
  const parts = [texts[answerAt]?.slice(2) ?? ''];
  for (const text of texts.slice(answerAt + 1)) {
    const letter = String.fromCharCode(64 + parts.length);
    if (`${text.slice(0, 2).toUpperCase()} `.startsWith(`${letter} `)) parts.push(text.slice(2));
    else if (/^[A-F]( |$)/.test(text) && parts.length > 1)
      return fail(`The choice ${quote(text)} is out of order.`);
    else parts.push(`${parts.pop()} ${text}`);
  }
  const [written = '', ...choices] = parts;
  const answer =
    choices.find((choice) => choice === written) ??
    choices.find((choice) => choice.toLowerCase() === written.toLowerCase());
  if (choices.length > 0 && answer === undefined)
    return fail(`The answer ${quote(written)} is none of the choices.`);
  return [{ line, text: texts.slice(0, answerAt).join(' ').trim(), answer: answer ?? written, choices }];
}

/** `#Q question`, `^ answer`, then `A choice` and so on. */
export const OPEN_TRIVIA_QA: TextFormat<Question> = {
  ...QUESTIONS,
  looksLike(lines) {
    const start = lines.slice(0, 100).map(({ text }) => text.trim());
    return start.some((text) => QUESTION.test(text)) && start.some((text) => text.startsWith('^ '));
  },
  read(lines) {
    const problems: Problem[] = [];
    const records = recordsOf(lines, (text) => QUESTION.exec(text)?.[1], problems);
    return finish(
      records.flatMap((record) => draftOf(record, problems)),
      problems,
    );
  },
};
