import type { Question } from '../../kit/quiz';
import { error, quote, warning, type Problem, type Reading } from '../problems';

export const LONGEST_QUESTION = 1000;

export interface Draft {
  line: number;
  text: string;
  answer: string;
  /** In the file's order, with or without the answer. */
  choices: string[];
  category?: string;
  level?: string;
}

const LEVELS: [RegExp, number][] = [
  [/^(1|easy|simple|low)$/i, 1],
  [/^([2-9]|medium|moderate|hard|difficult|high|expert)$/i, 2],
];

export function leftOut(line: number, why: string): Problem {
  return warning(line, `${why} This question is left out.`);
}

function faultIn({ text, answer, choices }: Draft): string | undefined {
  if (text === '') return 'There is no question.';
  if (answer === '') return `${quote(text)} has no answer.`;
  return [text, answer, ...choices].some(({ length }) => length > LONGEST_QUESTION)
    ? `A question or an answer has at most ${LONGEST_QUESTION} characters.`
    : undefined;
}

/** Checks what a reader found. One bad question doesn't cost the host the rest, but each is reported. */
export function finish(drafts: readonly Draft[], problems: Problem[]): Reading<Question> {
  const items = drafts.flatMap((draft): Question[] => {
    const { line, text, answer, category = '' } = draft;
    const fault = faultIn(draft);
    if (fault) problems.push(leftOut(line, fault));
    if (fault) return [];

    const given = draft.choices.filter(Boolean);
    const distinct = [...new Set(given)];
    if (distinct.length < given.length)
      problems.push(warning(line, 'A choice is there twice, and is offered once.'));
    const all = distinct.includes(answer) ? distinct : [answer, ...distinct];
    const level = LEVELS.find(([name]) =>
      name.test(draft.level?.normalize('NFKC').replace(/^level ?|[.,]0*$/gi, '') ?? ''),
    )?.[1];
    if (draft.level && !level)
      problems.push(
        warning(line, `${quote(draft.level)} is not a level (1, 2, easy or hard), so it has none.`),
      );
    return [{ text, choices: all.length > 1 ? all : [], answer, category, ...(level && { level }) }];
  });
  if (items.length === 0 && !problems.some(({ severity }) => severity === 'error'))
    problems.push(error(1, 'The file holds no questions that can be used.'));
  return { items, problems };
}
