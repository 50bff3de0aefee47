import type { Question } from '../../kit/quiz';
import type { TextFormat } from '../files';
import { type Problem, quote } from '../problems';
import { choicesNamed } from './answers';
import type { Draft } from './draft';
import { leftOut } from './left-out';
import { finish } from './question';
import { recordsOf, type TextRecord, withoutNumbering } from './records';
import { QUESTIONS } from './sheet';

/** A leading star marks a right choice. */
const CHOICE = /^(?:\* ?)?\(?([a-h])[.)] (.*)$/i;
const ANSWER = /^(?:correct |bonne |richtige )?(?:answer|ans|réponse|antwort|lösung|respuesta) ?: ?(.+)$/i;
const LETTERS = /^[a-h](?: ?, ?[a-h])*[.)]?$/i;

function draftOf({ line, texts }: TextRecord, problems: Problem[]): Draft[] {
  const first = texts.findIndex((text, index) => index > 0 && CHOICE.test(text));
  const key = ANSWER.exec(texts.at(-1) ?? '')?.[1];
  const marked = texts.slice(first, key ? -1 : undefined).map((text) => CHOICE.exec(text));
  const inOrder = marked.every((match, index) => match?.[1]?.toUpperCase() === 'ABCDEFGH'[index]);
  const choices = marked.map((match) => match?.[2] ?? '');
  const draft = { line, text: withoutNumbering(texts.slice(0, first).join(' ')), choices, answer: key ?? '' };
  const starred = choices.filter((_, index) => marked[index]?.[0].startsWith('*'));
  const named = key ? (choicesNamed(draft, 'letter') ?? choicesNamed(draft, 'text') ?? []) : starred;
  const [answer, ...also] = named;
  const fail = (why: string): Draft[] => {
    const isWhole = first > 0 && inOrder;
    problems.push(leftOut(line, `${quote(texts[0] ?? '')} ${why}`, isWhole ? draft : undefined));
    return [];
  };
  if (first < 0 || !inOrder || !answer)
    return fail('needs choices from A, and then a line such as ANSWER: B that names one.');
  if (starred.some((choice) => !named.includes(choice)))
    return fail('has a star on one choice, and names another as its answer.');
  return [{ ...draft, answer, also }];
}

/** A question begins after an answer line, or after choices whose answer line is missing. */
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
    const keys = start.flatMap((text) => ANSWER.exec(text)?.[1] ?? []);
    const letters = start.map((text) => CHOICE.exec(text)?.[1]?.toLowerCase() ?? (text && ' ')).join('');
    if (keys.some((key) => LETTERS.test(key))) return letters.trim() !== '';
    const hasStar = start.some((text) => text.startsWith('*') && CHOICE.test(text));
    return letters.includes('ab') && (hasStar || keys.length > 0);
  },
  read(lines) {
    const problems: Problem[] = [];
    return finish(
      recordsOf(lines, begins, problems).flatMap((record) => draftOf(record, problems)),
      problems,
    );
  },
};
