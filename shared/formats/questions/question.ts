import { parseAmount } from '../../kit/money';
import { type Question, QUESTION_TYPES } from '../../kit/quiz';
import type { FormatReading, Unread } from '../files';
import { noneUsable, type Problem, quote, warning } from '../problems';
import { type Draft, TRUE_AND_FALSE, typeIn } from './draft';
import { mediaOf } from './question-media';
import { asks } from './guess-columns';
import { leftOut } from './left-out';
import { asItsType } from './types';

export const LONGEST_QUESTION = 1000;
const LONGEST_ANSWER = 300;
const LONGEST_CATEGORY = 80;
const MOST_POINTS = 1_000_000;
/** A number this large or larger is taken as points rather than a level. */
const LEAST_POINTS = 10;

const NO_WAGER = /^(\p{Sc}?0|[-–]|n|no|non|nein|none|false|faux|falsch|falso)?$/iu;
const LEVELS: [RegExp, number][] = [
  [/^(1|easy|simple|low|facile|leicht|einfach|fácil)$/i, 1],
  [
    /^([2-9]|medium|moderate|hard|difficult|high|expert|moyen(ne)?|difficile|mittel|schwer|schwierig|medi[oa]|difícil)$/i,
    2,
  ],
];

function faultIn({ text, answer, choices, also = [] }: Draft): string | undefined {
  if (text === '') return 'There is no question.';
  if (answer === '') return `${quote(text)} has no answer.`;
  if (text.length > LONGEST_QUESTION) return `A question has at most ${LONGEST_QUESTION} characters.`;
  return [answer, ...choices, ...also].some(({ length }) => length > LONGEST_ANSWER)
    ? `An answer has at most ${LONGEST_ANSWER} characters.`
    : undefined;
}

/** Returns a function that reads a level. If the file gives points instead, the cheaper half of the amounts is level 1. */
function levelReader(drafts: readonly Draft[]): (written: string) => number | undefined {
  const amounts = [...new Set(drafts.map(({ level }) => level ?? ''))]
    .flatMap((level) => parseAmount(level) ?? [])
    .toSorted((a, b) => a - b);
  const arePoints = (amounts.at(-1) ?? 0) >= LEAST_POINTS;
  const middle = amounts[Math.ceil(amounts.length / 2) - 1] ?? 0;
  return (written) => {
    const points = arePoints ? parseAmount(written.normalize('NFKC')) : undefined;
    if (points !== undefined) return points > middle ? 2 : 1;
    return LEVELS.find(([name]) =>
      name.test(written.normalize('NFKC').replace(/^level ?|[.,]0*$/gi, '')),
    )?.[1];
  };
}

/** Expands T and F to True and False. F could be fluorine, so this depends on the question and the file's other answers. */
function withTruthsSpelt(drafts: readonly Draft[]): readonly Draft[] {
  const isOpen = ({ choices }: Draft): boolean => !choices.some(Boolean);
  const truths = drafts.filter((draft) => isOpen(draft) && /^(t|f|true|false)$/i.test(draft.answer));
  const hasTrue = truths.some(({ answer }) => /^t/i.test(answer));
  const areAll = truths.length > 1 && truths.length === drafts.filter(isOpen).length;
  return drafts.map((draft) => {
    const { text, answer } = draft;
    if (!/^[tf]$/i.test(answer) || !isOpen(draft)) return draft;
    const isTruth = areAll || /true (or|\/) false|true\/false/i.test(text) || (hasTrue && !asks(text));
    return isTruth ? { ...draft, answer: /t/i.test(answer) ? 'True' : 'False' } : draft;
  });
}

/** Adds the choices True and False to a question that has one of them as its answer and has no choices. */
function asTrueOrFalse(draft: Draft): Draft {
  if (draft.choices.some(Boolean)) return draft;
  const isAnswer = (word: string): boolean => word.toLowerCase() === draft.answer.toLowerCase();
  const pair = TRUE_AND_FALSE.find((words) => words.some(isAnswer));
  return pair ? { ...draft, choices: pair, answer: pair.find(isAnswer) ?? draft.answer } : draft;
}

function secondsIn({ line, seconds = '' }: Draft, problems: Problem[]): number | undefined {
  const read = Number(/^(\d{1,4})(?:[.,]0+)? ?(s|secs?|seconds?)?$/i.exec(seconds)?.[1]) || undefined;
  if (seconds !== '' && !read)
    problems.push(warning(line, `${quote(seconds)} is not a number of seconds, and is not used.`));
  return read;
}

function pointsIn({ line, points = '' }: Draft, problems: Problem[]): number | undefined {
  const amount = parseAmount(points.normalize('NFKC').replace(/ ?(pts?|points?)\.?$/i, ''));
  const read = amount !== undefined && amount <= MOST_POINTS ? amount : undefined;
  if (points !== '' && read === undefined)
    problems.push(warning(line, `${quote(points)} is not a whole number of points, and is not used.`));
  return read;
}

/** Reshapes each draft for its type, and leaves out any that don't fit their type. */
function asTheirTypes(drafts: readonly Draft[], problems: Problem[]): Draft[] {
  const unknown = drafts.find((draft) => !typeIn(draft));
  if (unknown)
    problems.push(
      warning(
        unknown.line,
        `${quote(unknown.type ?? '')} is not a type (nearest, order or tie-break), so such questions go by their answers.`,
      ),
    );
  return drafts.flatMap((draft) => {
    const typed = asItsType(draft);
    if (typeof typed === 'string') problems.push(leftOut(draft.line, typed, draft));
    return typeof typed === 'string' ? [] : typed;
  });
}

/** The cells that could not be used, keyed by the editor's column names. */
function unreadIn(draft: Draft, { level, seconds, points, exhibit }: Partial<Question>): Unread['cells'] {
  return {
    Category: draft.category,
    Level: level ? undefined : draft.level,
    Points: points === undefined ? draft.points : undefined,
    Seconds: seconds ? undefined : draft.seconds,
    Media: exhibit ? undefined : draft.media?.find(Boolean),
    Start: exhibit?.start ? undefined : draft.start,
    End: exhibit?.end ? undefined : draft.end,
  };
}

/** Checks what a reader found. One bad question doesn't cost the host the rest, but each is reported. */
export function finish(drafts: readonly Draft[], problems: Problem[]): FormatReading<Question> {
  const lines: number[] = [];
  const unread: Unread[] = [];
  const levelOf = levelReader(drafts);
  const items = withTruthsSpelt(asTheirTypes(drafts, problems))
    .map(asTrueOrFalse)
    .flatMap((draft): Question[] => {
      const { line, text, answer, category = '', explanation, round } = draft;
      const fault = faultIn(draft);
      if (fault) problems.push(leftOut(line, fault, draft));
      if (fault) return [];

      const given = draft.choices.filter(Boolean);
      const distinct = [...new Set(given)];
      if (distinct.length < given.length)
        problems.push(warning(line, 'A choice is there twice, and is offered once.'));
      const answers = [...new Set([answer, ...(draft.also ?? []).filter(Boolean)])];
      const all = distinct.includes(answer) ? distinct : [answer, ...distinct];
      const known = problems.length;
      const level = draft.level ? levelOf(draft.level) : undefined;
      if (draft.level && !level)
        problems.push(
          warning(line, `${quote(draft.level)} is not a level (1, 2, easy or hard), so it has none.`),
        );
      if (category.length > LONGEST_CATEGORY)
        problems.push(
          warning(line, `A category has at most ${LONGEST_CATEGORY} characters, so this one is cut short.`),
        );
      const seconds = secondsIn(draft, problems);
      const points = pointsIn(draft, problems);
      const type = QUESTION_TYPES.find((each) => each === typeIn(draft));
      const exhibit = mediaOf(draft, problems);
      const cells = problems.length > known && unreadIn(draft, { level, seconds, points, exhibit });
      if (cells) unread.push({ item: lines.length, cells, message: problems[known]?.message ?? '' });
      lines.push(line);
      return [
        {
          text,
          choices: all.length > 1 ? all : [],
          answer,
          category: Array.from(category).slice(0, LONGEST_CATEGORY).join(''),
          ...(level && { level }),
          ...(answers.length > 1 && { answers }),
          ...(explanation && { explanation }),
          ...(seconds && { seconds }),
          ...(exhibit && { exhibit }),
          ...(round && { round: Array.from(round).slice(0, LONGEST_CATEGORY).join('') }),
          ...(points !== undefined && { points }),
          ...(type && { type }),
          ...(!NO_WAGER.test(draft.wager ?? '') && { isWager: true }),
          ...(draft.items && { items: draft.items }),
        },
      ];
    });
  if (items.length === 0 && !problems.some(({ severity }) => severity === 'error'))
    problems.push(noneUsable('questions'));
  return { items, problems, lines, ...(unread.length > 0 && { unread }) };
}
