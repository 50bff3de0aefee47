import { inCrowd } from '../../kit/common-words';
import { lengthOf, LIMITS } from '../../limits';
import { at } from '../../lists';
import { refuse } from '../../refusal';

/**
 * Removes characters that are invisible, or that could reverse or overrun nearby text. Joiners stay, for
 * emoji and Persian.
 */
export function tidyName(text: string): string {
  const name = text
    .normalize('NFC')
    .replace(/\s+/g, ' ')
    .replace(/(?![\u200c\u200d])[\p{Cc}\p{Cf}\u115f\u1160\u2800\u3164\uffa0]/gu, '')
    .replace(/(\p{M}{3})\p{M}+/gu, '$1')
    .replace(/ +/g, ' ')
    .trim();
  return /[\p{L}\p{N}\p{S}\p{P}]/u.test(name) ? name : '';
}

/** Refuses a name that can't go on a screen. */
export function checkName(name: string): void {
  if (name === '') refuse(inCrowd('noName'));
  if (lengthOf(name) > LIMITS.nameLength) refuse(inCrowd('longName', { count: LIMITS.nameLength }));
}

/** Each number gives a different name. */
export function madeUpName(number: number): string {
  const animals = inCrowd('animals').split(',');
  return `${at(animals, number % animals.length)
    .trim()
    .slice(0, LIMITS.nameLength - 8)} ${1 + Math.floor(number / animals.length)}`;
}
