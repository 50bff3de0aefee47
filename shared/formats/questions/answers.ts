import { error, type Problem, quote } from '../problems';
import { ANSWER_STYLES, type AnswerStyle } from './columns';
import type { Draft } from './draft';
import { leftOut } from './question';

function choiceCalled(answer: string, choices: readonly string[], style: AnswerStyle): string | undefined {
  if (style === 'text')
    return (
      choices.find((each) => each === answer) ??
      choices.find((each) => each.toLowerCase() === answer.toLowerCase())
    );
  const mark = /^(?:(?:option|choice|answer) ?)?\(?([a-h]|\d)[.)]?$/i.exec(answer)?.[1]?.toLowerCase() ?? '';
  const index = style === 'letter' ? 'abcdefgh'.indexOf(mark || '?') : Number(mark) - 1;
  return choices[index] || undefined;
}

/** The choices that the answer names: one, or several as in "1,3" or "A and C". Undefined unless it names only choices. */
function choicesNamed({ answer, choices }: Draft, style: AnswerStyle): string[] | undefined {
  const whole = choiceCalled(answer, choices, style);
  if (whole !== undefined) return [whole];
  const named = answer.split(/\s*[,;|&+/]\s*| and /).map((part) => choiceCalled(part, choices, style));
  return named.every((choice) => choice !== undefined) ? named : undefined;
}

/** Replaces each answer with the choice that it names. The column as a whole says whether "2" is a text or a place. */
export function resolveAnswers(
  drafts: Draft[],
  asked: AnswerStyle | undefined,
  problems: Problem[],
): Draft[] {
  const withChoices = drafts.filter(({ answer, choices }) => answer !== '' && choices.some(Boolean));
  const fits = (style: AnswerStyle): number =>
    withChoices.filter((draft) => choicesNamed(draft, style) !== undefined).length;
  const styles = asked ? [asked] : ANSWER_STYLES.toSorted((a, b) => fits(b) - fits(a));
  const [best = 'text', second] = styles;
  const disputed =
    second &&
    fits(second) === fits(best) &&
    withChoices.find((draft) => {
      const [one, other] = [best, second].map((style) => choicesNamed(draft, style)?.join());
      return one !== undefined && other !== undefined && one !== other;
    });
  if (disputed) {
    problems.push(
      error(
        disputed.line,
        `The answer ${quote(disputed.answer)} could be a choice's text or its place. Say which in the preview, or use letters.`,
      ),
    );
    return [];
  }
  const zeroBased = best === 'number' && withChoices.find(({ answer }) => answer === '0');
  if (zeroBased) {
    problems.push(
      error(
        zeroBased.line,
        'The answer 0 means that choices are counted from 0. Count them from 1, or use letters.',
      ),
    );
    return [];
  }

  return drafts.flatMap((draft) => {
    if (draft.answer === '' || !draft.choices.some(Boolean)) return draft;
    const [answer, ...also] = styles.map((style) => choicesNamed(draft, style)).find(Boolean) ?? [];
    if (answer !== undefined) return { ...draft, answer, also: [...also, ...(draft.also ?? [])] };
    // Where no answer is among the choices, they are the wrong ones.
    if (fits(best) === 0 && !asked) return draft;
    problems.push(
      leftOut(draft.line, `The answer ${quote(draft.answer)} is none of the choices.`, {
        ...draft,
        answer: '',
      }),
    );
    return [];
  });
}

/** Choices in one cell, between bars, semicolons or commas, or each after its letter. */
export function choicesInCell(cell: string): string[] {
  const lettered = cell.split(/(?:^|[\s|;,]+)\(?([a-h])[.):] /i).slice(1);
  const letters = lettered
    .filter((_, index) => index % 2 === 0)
    .join('')
    .toLowerCase();
  if (/^\(?a[.):] /i.test(cell) && letters.length > 1 && 'abcdefgh'.startsWith(letters))
    return lettered.filter((_, index) => index % 2 === 1).map((choice) => choice.trim());
  const separator = ['|', ';', ', ', ' / '].find((each) => cell.includes(each)) ?? /,(?!\d{3})/;
  return cell.split(separator).map((choice) => choice.trim());
}
