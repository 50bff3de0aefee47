import { uniq } from 'es-toolkit';
import { lengthOf, LIMITS } from '../limits';
import { inCrowd } from './common-words';
import { gistOf } from './marking';
import { readNumber } from './numbers';
import type { Poll } from './poll';

/**
 * A phone's answer, which has one of these fields. Choices count from 1, and an ordering question lists them
 * in the order given.
 */
export interface Answer {
  choice?: number;
  choices?: number[];
  text?: string;
}

type Form = Pick<Poll, 'form'> & { choices: readonly { label: string }[] };

/** Returns an answer as the text that is stored (`2`, `1,3` or what was typed), or else what is wrong with it. */
export function givenFor({ form, choices: { length } }: Form, answer: Answer): string | { fault: string } {
  if (form === 'typed' || form === 'nearest') {
    const text = (answer.text ?? '').replace(/[\s\p{Cc}]+/gu, ' ').trim();
    if (text === '') return { fault: inCrowd('typeAnswer') };
    if (lengthOf(text) > LIMITS.answerLength)
      return { fault: inCrowd('longAnswer', { count: LIMITS.answerLength }) };
    return form === 'nearest' && !readNumber(text) ? { fault: inCrowd('typeNumber') } : text;
  }
  const picked = answer.choices ?? [answer.choice ?? 0];
  if (picked.some((choice) => choice > length)) return { fault: `There are only ${length} choices.` };
  const [least, most] = form === 'order' ? [length, length] : [1, form === 'several' ? length : 1];
  if (
    picked.includes(0) ||
    uniq(picked).length < picked.length ||
    picked.length < least ||
    picked.length > most
  )
    return { fault: inCrowd(form === 'order' ? 'tapInOrder' : form === 'several' ? 'tapAll' : 'tapOne') };
  return (form === 'several' ? picked.toSorted((a, b) => a - b) : picked).join();
}

export function choicesIn({ form }: Pick<Poll, 'form'>, given: string): number[] {
  return form === 'typed' || form === 'nearest' ? [] : given.split(',').map(Number);
}

/** Returns the same text for answers that mean the same. */
export function meaningOf({ form }: Pick<Poll, 'form'>, given: string): string {
  if (form === 'nearest') return String(readNumber(given)?.value);
  return form === 'typed' ? gistOf(given) : given;
}

export function inWords(poll: Form, given: string): string {
  const labels = choicesIn(poll, given).map((choice) => poll.choices[choice - 1]?.label);
  return labels.length > 0 ? labels.join(poll.form === 'order' ? ', ' : ' / ') : given;
}

/** For the forms that have choices. One tap is right if it is any of the right ones. */
export function isRightChoice(
  { form }: Pick<Poll, 'form'>,
  given: string,
  right: readonly number[],
): boolean {
  return form ? given === right.join() : right.includes(Number(given));
}

/** The answers that are nearest to the target. Several can tie. */
export function nearestAmong(answers: Iterable<string>, target: string, language: string): Set<string> {
  const valueOf = (text: string): number => readNumber(text, language)?.value ?? NaN;
  const wanted = valueOf(target);
  // Rounded, so that 0.1 and 0.3 are equally near to 0.2.
  const distances = [...new Set(answers)].map((text) => ({
    text,
    off: Number(Math.abs(valueOf(text) - wanted).toPrecision(12)),
  }));
  const least = distances.reduce((best, { off }) => (off < best ? off : best), Infinity);
  return new Set(distances.flatMap(({ text, off }) => (off === least ? text : [])));
}
