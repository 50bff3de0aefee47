import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { catalogueOf } from '@shared/evening/plan/wording';
import { GAMES } from '@shared/games';
import { common } from '@shared/kit/common-words';
import { readCurrency, readLanguage, setLocale, TRANSLATED } from '@shared/kit/locale';
import { currencySign, formatMoney } from '@shared/kit/money';
import { faultIn, namesIn, replaceWord } from '@shared/kit/words';
import { seededRandom, ShuffleBag } from '@shared/random';
import { ROOT } from '../../support/files';

test.each(TRANSLATED)('%s has every message, each with the same values', (tongue) => {
  const words = JSON.parse(readFileSync(`${ROOT}/data/languages/${tongue}.json`, 'utf8'));
  const catalogue = catalogueOf(GAMES);
  expect(Object.keys(words).toSorted()).toEqual(Object.keys(catalogue).toSorted());
  for (const [key, english] of Object.entries(catalogue)) {
    expect(faultIn(words[key], english), key).toBeUndefined();
    expect(namesIn(words[key]).toSorted(), key).toEqual(namesIn(english).toSorted());
  }
});

test.each([
  ['en', 'USD', '$12,500', '$'],
  ['en-GB', 'GBP', '£12,500', '£'],
  ['de', 'EUR', '12.500\u00a0€', '€'],
  ['fr', 'points', '12\u202f500 pts', '★'],
  ['en-IN', 'INR', '₹12,500', '₹'],
])('money in %s and %s is %s', (language, currency, written, sign) => {
  setLocale({ language, currency, words: {} });
  expect([formatMoney(12_500), currencySign()]).toEqual([written, sign]);
});

test('nothing has no sign, and an amount is written anew in another currency', () => {
  setLocale({ language: 'en', currency: 'GBP', words: {} });
  expect([-0, 0, 5].map(formatMoney)).toEqual(['£0', '£0', '£5']);
  setLocale({ language: 'en', currency: 'EUR', words: {} });
  expect(formatMoney(5)).toBe('€5');
});

test("plurals follow the language's own rules, and the console's label stays English", () => {
  setLocale({
    language: 'fr',
    currency: 'EUR',
    words: { 'common.points': '{count, plural, one {# jeton} other {# jetons}}' },
  });
  expect([0, 1, 2].map((count) => common('points', { count }))).toEqual(['0 jeton', '1 jeton', '2 jetons']);
  expect(common.both('points', { count: 0 })).toEqual({ label: '0 points', said: '0 jeton' });
});

test('a tag and a code are read however they are typed', () => {
  expect(['FR', 'pt_br', 'French', ''].map(readLanguage)).toEqual(['fr', 'pt-BR', undefined, undefined]);
  expect(['gbp', 'Points', 'pounds'].map(readCurrency)).toEqual(['GBP', 'points', undefined]);
});

test.each([
  ['OR LOSE 1 WHAMMY', 'whammy', 'goblin', 'OR LOSE 1 GOBLIN'],
  ['Spin again, or spinning', 'spin', 'go', 'Go again, or spinning'],
  [
    '{whammies, plural, one {# whammy} other {# whammies}}',
    'whammies',
    'imps',
    '{whammies, plural, one {# whammy} other {# imps}}',
  ],
  [
    '{count, plural, one {one} other {#}} {name} name',
    'one',
    'a',
    '{count, plural, one {a} other {#}} {name} name',
  ],
  ['+ SPIN', '+ spin', '$& go', '$& GO'],
])('in %s, %s becomes %s', (message, from, to, result) => {
  expect(replaceWord(message, from, to)).toBe(result);
});

test('a shuffle gives each before any again, and none twice running', () => {
  const [bag, random] = [new ShuffleBag<string>(), seededRandom(1)];
  const drawn = Array.from({ length: 60 }, () => bag.draw(['a', 'b', 'c'], random));
  expect(new Set(drawn.slice(0, 3))).toEqual(new Set(['a', 'b', 'c']));
  expect(drawn.filter((each, index) => each === drawn[index - 1])).toEqual([]);
});
