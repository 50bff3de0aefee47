import { expect, test } from 'vitest';
import { nearestAmong } from '@shared/kit/answer-forms';
import { grouped, suggestionFor } from '@shared/kit/marking';
import { hiddenAfter } from '@shared/kit/table-reveal';

const verdictOn = (typed, right, language = 'en') => {
  const { isExact, mark, isNear } = suggestionFor(typed, [right], language);
  return isExact ? 'exact' : mark === 1 ? 'right' : isNear ? 'near' : 'wrong';
};

test.each([
  ['mediterranean!', 'The Mediterranean', 'exact'],
  ['Mediteranean', 'The Mediterranean', 'right'],
  ['Adriatic', 'The Mediterranean', 'wrong'],
  ['1067', '1066', 'wrong'],
  ['15', '1.5', 'wrong'],
  ['-1.5', '1.5', 'wrong'],
  ['1.50', '1.5', 'exact'],
  ['1,066', '1066', 'exact'],
  ['12', '1/2', 'wrong'],
  ['206 bones', '206', 'right'],
  ['5 miles', '5 km', 'wrong'],
  ['six', '6', 'near'],
  ['apollo-11', 'Apollo 11', 'exact'],
  ['Apollo 12', 'Apollo 11', 'near'],
  ['Henry VII', 'Henry VIII', 'near'],
  ['Austria', 'Australia', 'near'],
  ['Iraq', 'Iran', 'near'],
  ['Cnaberra', 'Canberra', 'right'],
  ['Austen', 'Jane Austen', 'near'],
  ['BRONTE', 'Brontë', 'exact'],
  ['C', 'C#', 'wrong'],
  ['C', 'C++', 'wrong'],
])('%s for %s is %s', (typed, right, verdict) => {
  expect(verdictOn(typed, right)).toBe(verdict);
});

test("articles and numbers are those of the show's language", () => {
  expect([
    verdictOn('tour eiffel', 'La tour Eiffel', 'fr'),
    verdictOn('1,5', '1.5', 'de'),
    verdictOn('Vegas', 'Las Vegas'),
  ]).toEqual(['exact', 'exact', 'near']);
});

test('answers that say the same are one group, under their commonest spelling', () => {
  expect(grouped(['Sydney', 'canbera', 'Canbera', 'Canbera', 'Canbera!'], 'en')).toMatchObject([
    { text: 'Canbera', count: 4 },
    { text: 'Sydney', count: 1 },
  ]);
});

test('those who are equally near are all nearest', () => {
  expect([...nearestAmong(['200', '212', '190'], '206', 'en')]).toEqual(['200', '212']);
  expect([...nearestAmong(['0.1', '0.3'], '0.2', 'en')]).toEqual(['0.1', '0.3']);
});

test('a reveal passes over a place that nobody has', () => {
  const rows = [1, 1, 3, 4].map((place) => ({ place }));
  expect([hiddenAfter(rows, 3), hiddenAfter(rows, 2)]).toEqual([2, 0]);
});
