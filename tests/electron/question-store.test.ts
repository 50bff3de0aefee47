import { range } from 'es-toolkit';
import { expect, test } from 'vitest';
import { bankOf } from '@shared/kit/quiz';
import { seededRandom } from '@shared/random';
import { appOn } from '../support/app';
import { folderWith } from '../support/whammy-play';

const bank = bankOf(
  Array.from({ length: 40 }, (_, index) => ({
    text: `Number ${index}?`,
    choices: [],
    answer: 'Yes',
    category: '',
  })),
);
const ref = { id: bank.id, name: 'mine.csv', count: 40 };

function ask(folder: string, count: number) {
  const pool = appOn(folder).tonight.show.questions;
  const random = seededRandom(1);
  return range(count).map(() => {
    const draw = pool.draw({ bank: ref, suits: () => true, except: [] }, random);
    pool.markAsked(draw.question);
    return draw;
  });
}

test('no question is asked again, across runs, until the bank runs out', () => {
  const folder = folderWith();
  appOn(folder).questions.add(bank);
  const drawn = [...ask(folder, 25), ...ask(folder, 15)];
  expect(new Set(drawn.map(({ question }) => question.text)).size).toBe(40);
  expect(drawn.some(({ ranOut }) => ranOut)).toBe(false);
  expect(ask(folder, 2).map(({ ranOut }) => ranOut)).toEqual([true, false]);
});

test('a lost bank falls back to ours, and says so', () => {
  const store = appOn().questions;
  expect([store.questionsIn(ref).length, store.problems]).toEqual([
    648,
    [expect.stringContaining('mine.csv')],
  ]);
});
