import { maxBy, minBy, sortBy } from 'es-toolkit';
import { distance } from 'fastest-levenshtein';
import { groupsOf } from '../lists';
import { locale, tongueOf } from './locale';
import { readNumber } from './numbers';

/** The share of a question's points that an answer gets. */
export type Mark = 0 | 0.5 | 1;

const ARTICLES: Record<string, RegExp> = {
  en: /^(the|an?) (?=\S)/,
  fr: /^((the|l[ea]|les|une?) |l['’] ?)(?=\S)/,
  de: /^(the|d(er|ie|as)|eine?) (?=\S)/,
  es: /^(the|el|l[ao]s?|una?) (?=\S)/,
};
/** A number's sign, and a mark between its digits, are kept. So is the # of C#. */
const PUNCTUATION = /(?!#|(?<![\p{L}\d])[-.]\d|(?<=\d)[-.,:/]\d)[\s\p{P}]/gu;
const ROMAN = /\b(?=[ivx])x{0,3}(ix|iv|v?i{0,3})\W*$/i;
/** Up to this share of its letters may differ in an answer that is worth a second look. */
const NEAR = 0.4;

/** Without case, accents, punctuation or a leading article, so that typed answers can be compared. A number is its value. */
export function gistOf(text: string, language = locale().language): string {
  const number = readNumber(text, language);
  if (number && /^[.!?]*$/.test(number.unit)) return String(number.value);
  const plain = text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase()
    .replaceAll('ß', 'ss')
    .trim();
  const bare = plain.replace(/^["“'‘]/, '').replace(ARTICLES[tongueOf(language)] ?? /^the (?=\S)/, '');
  return bare.replace(PUNCTUATION, '') || plain;
}

export interface Suggestion {
  mark: Mark;
  /** The answer matches a right one, so it needs no ruling. */
  isExact: boolean;
  /** It is close enough to a right answer for the host to look at it first. */
  isNear: boolean;
  /** The share of its letters that differ. */
  off: number;
}

/** Counts typing mistakes. Two swapped letters count as one. */
function slipsBetween(one: string, other: string): number {
  const slips = distance(one, other);
  const at =
    slips === 2 && one.length === other.length
      ? one.split('').findIndex((letter, index) => letter !== other[index])
      : -1;
  return at >= 0 && one.slice(0, at) + one.charAt(at + 1) + one.charAt(at) + one.slice(at + 2) === other
    ? 1
    : slips;
}

function compared(text: string, right: string, language: string): Suggestion {
  const [typed, wanted] = [gistOf(text, language), gistOf(right, language)];
  if (typed === wanted) return { mark: 1, isExact: true, isNear: true, off: 0 };
  const [number, wantedNumber] = [readNumber(text, language), readNumber(right, language)];
  // With or without its unit it is the same amount, but in another unit it may not be.
  if (number && number.value === wantedNumber?.value && (number.unit === '' || wantedNumber.unit === ''))
    return { mark: 1, isExact: false, isNear: true, off: 0 };

  // A number that differs is no misspelling, even in Henry VII.
  const numbersIn = (each: string): string =>
    `${gistOf(each, language)
      .match(/-?\d[\d.,:/-]*/g)
      ?.join()} ${ROMAN.exec(each)?.[0].replace(/\W/g, '').toLowerCase()}`;
  const hasSameNumbers = numbersIn(text) === numbersIn(right);
  const slips = slipsBetween(typed, wanted);
  const off = slips / Math.max(typed.length, wanted.length);
  const isSlip = hasSameNumbers && slips <= Math.min(2, Math.floor(wanted.length / 5));
  const isPart =
    Math.min(typed.length, wanted.length) > 2 && (wanted.includes(typed) || typed.includes(wanted));
  const isWords = /\p{L}/u.test(wanted);
  // Someone who has spelt a number out is probably right.
  const isSpeltOut = !isWords && !/\d/.test(typed);
  return {
    mark: isSlip ? 1 : 0,
    isExact: false,
    isNear: isSlip || isSpeltOut || (isWords && (isPart || off <= NEAR)),
    off,
  };
}

/** What a typed answer probably deserves. */
export function suggestionFor(text: string, rights: readonly string[], language: string): Suggestion {
  const all = rights.map((right) => compared(text, right, language));
  return (
    minBy(all, ({ mark, isExact, isNear, off }) => off - Number(isExact) - 4 * mark - 2 * Number(isNear)) ?? {
      mark: 0,
      isExact: false,
      isNear: false,
      off: 1,
    }
  );
}

/** The order of the marking desk. A near miss that is suggested as wrong is the likeliest to need a ruling, so it comes first. */
export function urgencyOf({ isExact, isNear, mark }: Omit<Suggestion, 'off'>): number {
  if (isExact) return 3;
  return isNear ? mark : 2;
}

/** Typed answers that say the same. */
export interface Group {
  gist: string;
  /** The spelling that most of the group used. */
  text: string;
  count: number;
}

/** The largest first. */
export function grouped(texts: readonly string[], language: string): Group[] {
  const spellings = groupsOf(texts, (text) => text).map(([text, { length }]) => ({ text, length }));
  const groups = groupsOf(spellings, ({ text }) => gistOf(text, language)).map(([gist, alike]) => ({
    gist,
    text: maxBy(alike, ({ length }) => length)?.text ?? '',
    count: alike.reduce((count, { length }) => count + length, 0),
  }));
  return sortBy(groups, [({ count }) => -count]);
}
