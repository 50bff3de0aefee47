import type { Question } from '../../kit/quiz';
import type { TextFormat } from '../files';
import { type Problem, quote } from '../problems';
import type { Draft } from './draft';
import { finish, leftOut } from './question';
import { recordsOf, type TextRecord, withoutNumbering } from './records';
import { QUESTIONS } from './sheet';

const CHOICE = /^\(?([a-h])[.)] (.*)$/i;
const ANSWER =
  /^(?:correct )?(?:answer|ans|réponse|antwort|lösung|respuesta) ?: ?([a-h](?: ?, ?[a-h])*)[.)]?$/i;

function draftOf({ line, texts }: TextRecord, problems: Problem[]): Draft[] {
  const first = texts.findIndex((text, index) => index > 0 && CHOICE.test(text));
  const marked = texts.slice(first, -1).map((text) => CHOICE.exec(text));
  const letters =
    ANSWER.exec(texts.at(-1) ?? '')?.[1]
      ?.toUpperCase()
      .split(/ ?, ?/) ?? [];
  const inOrder = marked.every((match, index) => match?.[1]?.toUpperCase() === 'ABCDEFGH'[index]);
  const choices = marked.map((match) => match?.[2] ?? '');
  const [answer, ...also] = letters.map((letter) => choices['ABCDEFGH'.indexOf(letter)] ?? '');
  if (first < 0 || !inOrder || !answer || also.includes('')) {
    problems.push(
      leftOut(
        line,
        `${quote(texts[0] ?? '')} needs choices from A, and then a line such as ANSWER: B that names one.`,
      ),
    );
    return [];
  }
  return [{ line, text: withoutNumbering(texts.slice(0, first).join(' ')), choices, answer, also }];
}

/** A question begins after an answer line, or after choices that never got one. */
function begins(text: string, soFar: TextRecord | undefined): string | undefined {
  const last = soFar?.texts.at(-1) ?? '';
  const lostAnswer =
    (soFar?.texts.length ?? 0) > 1 && CHOICE.test(last) && !CHOICE.test(text) && !ANSWER.test(text);
  return !soFar || ANSWER.test(last) || lostAnswer ? text : undefined;
}

/** Moodle's Aiken: a question, lettered choices, then `ANSWER: B`. */
export const AIKEN: TextFormat<Question> = {
  ...QUESTIONS,
  looksLike(lines) {
    const start = lines.slice(0, 100).map(({ text }) => text.trim());
    return start.some((text) => ANSWER.test(text)) && start.some((text) => CHOICE.test(text));
  },
  read(lines) {
    const problems: Problem[] = [];
    return finish(
      recordsOf(lines, begins, problems).flatMap((record) => draftOf(record, problems)),
      problems,
    );
  },
};
