import { decodeHTMLStrict } from 'entities';
import { z } from 'zod';
import type { Question } from '../../kit/quiz';
import type { TextFormat } from '../files';
import { parseJson, startOfJson } from '../json';
import { error, type Problem } from '../problems';
import type { Draft } from './draft';
import { leftOut } from './left-out';
import { finish } from './question';
import { QUESTIONS } from './sheet';

const cell = z.union([z.string(), z.number()]).transform(String);
const resultSchema = z.object({
  question: cell,
  correct_answer: cell,
  incorrect_answers: z.array(cell).default([]),
  category: cell.default(''),
  difficulty: cell.default(''),
  type: cell.default(''),
});
const listSchema = z.array(z.unknown());
const fileSchema = z.union([
  listSchema,
  z.object({ results: listSchema }).transform(({ results }) => results),
]);

/** "multiple" and "boolean", as the service sends them when asked for Base64. */
const BASE64_TYPES = ['bXVsdGlwbGU=', 'Ym9vbGVhbg=='];

/** The service escapes its text in one of three ways, depending on the request. */
function decoderFor({ type, question }: z.infer<typeof resultSchema>): (text: string) => string {
  if (BASE64_TYPES.includes(type))
    return (text) => new TextDecoder().decode(Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0)));
  if (/^\S*%[\dA-F]{2}\S*$/.test(question)) return (text) => decodeURIComponent(text.replaceAll('+', ' '));
  return decodeHTMLStrict;
}

function draftOf(result: unknown, line: number, problems: Problem[]): Draft[] {
  const { data } = resultSchema.safeParse(result);
  try {
    if (!data) throw new Error('incomplete');
    const decode = (text: string): string =>
      decoderFor(data)(text)
        .replace(/[\s\p{Cc}]+/gu, ' ')
        .trim();
    const { question, correct_answer: answer, incorrect_answers: wrong, category, difficulty } = data;
    return [
      {
        line,
        text: decode(question),
        answer: decode(answer),
        choices: wrong.map(decode),
        category: decode(category),
        level: decode(difficulty),
      },
    ];
  } catch {
    problems.push(
      leftOut(
        line,
        data ? "An entry's text is wrongly encoded." : 'An entry lacks a question or a correct_answer.',
      ),
    );
    return [];
  }
}

export const OPEN_TRIVIA_DB: TextFormat<Question> = {
  ...QUESTIONS,
  looksLike(lines) {
    const start = startOfJson(lines) ?? '';
    return (
      /"response_code"\s*:/.test(start) ||
      (/"correct_answer"\s*:/.test(start) && !/"(options|choices|answers)"\s*:/.test(start))
    );
  },
  read(lines) {
    const parsed = parseJson(lines);
    if ('problem' in parsed) return { items: [], problems: [parsed.problem] };
    const results = fileSchema.safeParse(parsed.value).data;
    if (!results) return { items: [], problems: [error(1, 'There is no list of "results".')] };
    const questionLines = lines.flatMap(({ number, text: each }) =>
      Array.from(each.matchAll(/"question"\s*:/g), () => number),
    );
    const problems: Problem[] = [];
    let seen = 0;
    const drafts = results.flatMap((result) => {
      const line = questionLines[Math.min(seen, questionLines.length - 1)] ?? 1;
      if (typeof result === 'object' && result && 'question' in result) seen++;
      return draftOf(result, line, problems);
    });
    return finish(drafts, problems);
  },
};
