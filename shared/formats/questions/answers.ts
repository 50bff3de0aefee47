import { without } from 'es-toolkit';
import { type Problem, quote, warning } from '../problems';
import { ANSWER_STYLES, type AnswerStyle } from './columns';
import { type Draft, TRUE_AND_FALSE, typeIn } from './draft';
import { leftOut } from './left-out';

const LETTERS = 'abcdefgh';
const MARK = /^\(?([a-h]|\d)[.)]?$/i;
const WORD_AND_MARK =
  /^(?:option|choice|answer|alternative|r[ée]ponse|choix|proposition|antwort|auswahl|respuesta|opci[óo]n) ?\(?([a-h]|\d)[.)]?$/i;
const MARK_AND_TEXT = /^\(?([a-h]|\d)(?:\) ?|[.:] | [-–] )(.+)$/i;
const BETWEEN_KEYS = /\s*[,;|&+/]\s*| (?:and|et|und|y) /i;

const placeOf = (mark: string): number =>
  /\d/.test(mark) ? Number(mark) - 1 : LETTERS.indexOf(mark.toLowerCase() || '?');
const isSame = (one: string, other = ''): boolean => one.toLowerCase() === other.toLowerCase();

/** Resolves answer keys that are unambiguous on their own: "Option B", "B) Lima", or T when a choice is True. */
function choiceSpeltOut(key: string, choices: readonly string[]): string | undefined {
  const worded = WORD_AND_MARK.exec(key)?.[1];
  if (worded) return choices[placeOf(worded)] || undefined;
  const [, mark, text] = MARK_AND_TEXT.exec(key) ?? [];
  if (mark) return [choices[placeOf(mark)] ?? ''].find((choice) => isSame(choice, text));
  if (key.length > 1) return undefined;
  const given = choices.filter(Boolean);
  const areTruths = TRUE_AND_FALSE.some((pair) =>
    given.every((choice) => pair.some((word) => isSame(word, choice))),
  );
  return areTruths ? given.find((choice) => isSame(choice.charAt(0), key)) : undefined;
}

function choiceCalled(key: string, choices: readonly string[], style: AnswerStyle): string | undefined {
  const byText = choices.find((each) => each === key) ?? choices.find((each) => isSame(each, key));
  if (style === 'text') return byText ?? choiceSpeltOut(key, choices);
  const mark = (MARK.exec(key) ?? WORD_AND_MARK.exec(key))?.[1] ?? '';
  const byPlace =
    /\d/.test(mark) === (style !== 'letter') && choices[placeOf(mark) + Number(style === 'index')];
  return byPlace || (byText === undefined ? choiceSpeltOut(key, choices) : undefined);
}

/** Splits an answer into keys. "AC" means A and C, unless the choices are abbreviations like that themselves. */
function keysIn({ answer, choices }: Draft): string[] {
  const letters = answer.replaceAll(' ', '');
  const areLetters = /^A?B?C?D?E?F?G?H?$/.test(letters) && !choices.some((each) => /^[A-Z]{2,3}$/.test(each));
  return areLetters ? letters.split('') : answer.split(BETWEEN_KEYS);
}

/** The choices that the answer names, as in "B", "1,3" or "A and C". Undefined if any part of it names no choice. */
export function choicesNamed(draft: Draft, style: AnswerStyle): string[] | undefined {
  const { answer, choices } = draft;
  const whole = choiceCalled(answer, choices, style);
  if (whole !== undefined) return [whole];
  const named = keysIn(draft).map((key) => choiceCalled(key, choices, style));
  return named.every((choice) => choice !== undefined) ? named : undefined;
}

/** Strips the letters from choices such as "B. Lima" when the answer is written without a letter. */
function withoutLetters(draft: Draft): Draft {
  const bare = draft.choices.map((choice, index) => {
    const [, mark = '', text] = MARK_AND_TEXT.exec(choice) ?? [];
    return choice && (placeOf(mark) === index ? text : undefined);
  });
  if (!bare.every((choice) => choice !== undefined) || MARK.test(draft.answer)) return draft;
  const plain = { ...draft, choices: bare };
  return !choicesNamed(draft, 'text') && choicesNamed(plain, 'text') ? plain : draft;
}

/** The ways in which a column of answers could name its choices. */
export interface StyleInDoubt {
  line: number;
  doubt: string;
  styles: AnswerStyle[];
}

/**
 * Replaces each answer with the choice that it names. The whole column decides whether "2" is text or a position.
 * `lookFull` is true if the layout suggests that the choices include the right answer.
 */
export function resolveAnswers(
  written: Draft[],
  asked: AnswerStyle | undefined,
  lookFull: boolean,
  problems: Problem[],
): Draft[] | StyleInDoubt {
  const drafts = written.map(withoutLetters);
  const namesChoice = (draft: Draft): boolean =>
    draft.answer !== '' && draft.choices.some(Boolean) && typeIn(draft) !== 'order';
  const withChoices = drafts.filter(namesChoice);
  const counts = new Map(
    ANSWER_STYLES.map((style) => [style, withChoices.filter((draft) => choicesNamed(draft, style)).length]),
  );
  const fits = (style: AnswerStyle): number => counts.get(style) ?? 0;
  const styles = asked ? [asked] : without(ANSWER_STYLES, 'index').toSorted((a, b) => fits(b) - fits(a));
  const [best = 'text', second] = styles;
  const disputed =
    second &&
    fits(second) === fits(best) &&
    withChoices.find((draft) => {
      const [one, other] = [best, second].map((style) => choicesNamed(draft, style)?.join());
      return one !== undefined && other !== undefined && one !== other;
    });
  if (disputed)
    return {
      line: disputed.line,
      doubt: `The answer ${quote(disputed.answer)} could be a choice's text or its place.`,
      styles: [best, second],
    };
  const zero = !asked && fits('index') > fits('text') && withChoices.find(({ answer }) => answer === '0');
  if (zero)
    return {
      line: zero.line,
      doubt: 'The answer 0 suggests that the choices are counted from 0.',
      styles: ['index', 'number'],
    };

  // If no answer is among its choices, the choices are taken to be the wrong answers.
  const [first] = withChoices;
  if (first && fits(best) === 0 && !asked) {
    if (lookFull || withChoices.every(({ answer }) => /^\p{L}+ [a-h1-8]$|^\(?[a-h][.)] /iu.test(answer)))
      problems.push(
        warning(
          first.line,
          `No answer is among its choices, so each is added to them, such as ${quote(first.answer)}. If it should name one, write its text or its letter.`,
        ),
      );
    return drafts;
  }

  return drafts.flatMap((draft) => {
    if (!namesChoice(draft)) return draft;
    const style = styles.find((each) => choicesNamed(draft, each));
    const [answer, ...also] = (style && choicesNamed(draft, style)) ?? [];
    if (answer === undefined) {
      problems.push(leftOut(draft.line, `The answer ${quote(draft.answer)} is none of the choices.`, draft));
      return [];
    }
    if (style !== best && (style !== 'text' || MARK.test(draft.answer)))
      problems.push(
        warning(
          draft.line,
          `Other rows give the answer by its ${best}, but ${quote(draft.answer)} is taken as a ${style}, which makes it ${quote(answer)}. Check that.`,
        ),
      );
    return { ...draft, answer, also: [...also, ...(draft.also ?? [])] };
  });
}

/** Splits at commas that have no spaces. "1,000,2,000" is two choices, and "100,200,300" is three. */
function betweenCommas(cell: string, answer: string): string[] {
  const [grouped, plain] = [cell.split(/,(?!\d{3})/), cell.split(',')];
  const cutsAnswer = /^\d{3}/.test(answer) && plain.includes(answer) && !grouped.includes(answer);
  return cutsAnswer || (grouped.length === 1 && !/,0\d/.test(cell)) ? plain : grouped;
}

/** Splits a cell into choices: at bars, semicolons or commas, by its `lines`, or at letters such as "a)". */
export function choicesInCell(cell: string, answer: string, lines: readonly string[] = []): string[] {
  const lettered = cell.split(/(?:^|[\s|;,]+)\(?([a-h])[.):] /i).slice(1);
  const letters = lettered
    .filter((_, index) => index % 2 === 0)
    .join('')
    .toLowerCase();
  if (/^\(?a[.):] /i.test(cell) && letters.length > 1 && LETTERS.startsWith(letters))
    return lettered.filter((_, index) => index % 2 === 1).map((choice) => choice.trim());
  if (lines.length > 1 && !/[|;]/.test(cell) && !lines.some((line) => line.endsWith(','))) return [...lines];
  const separator = ['|', ';', ', ', ' / '].find((each) => cell.includes(each));
  return (separator ? cell.split(separator) : betweenCommas(cell, answer)).map((choice) => choice.trim());
}
