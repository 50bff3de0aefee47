import { cpSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { bankOf, QuestionPool } from '@shared/kit/quiz';
import { seededRandom } from '@shared/random';
import { QuestionStore } from '../../electron/storage/question-store';
import { ROOT } from '../support/files';
import { folderWith, library } from '../support/rehearsal';

const bank = bankOf(
  Array.from({ length: 40 }, (_, index) => ({
    text: `Number ${index}?`,
    choices: [],
    answer: 'Yes',
    category: '',
  })),
);
const ref = { id: bank.id, name: 'mine.csv', count: 40 };

async function ask(folder: string, count: number) {
  const pool = new QuestionPool(new QuestionStore(folder, library));
  const random = seededRandom(1);
  const drawn = Array.from({ length: count }, () => {
    const draw = pool.draw({ bank: ref, suits: () => true, except: [] }, random);
    pool.markAsked(draw.question);
    return draw;
  });
  await new Promise(setImmediate);
  return drawn;
}

test('no question is asked again, across runs, until the bank runs out', async () => {
  const folder = folderWith();
  new QuestionStore(folder, library).add(bank);
  const drawn = [...(await ask(folder, 25)), ...(await ask(folder, 15))];
  expect(new Set(drawn.map(({ question }) => question.text)).size).toBe(40);
  expect(drawn.some(({ ranOut }) => ranOut)).toBe(false);
  expect((await ask(folder, 2)).map(({ ranOut }) => ranOut)).toEqual([true, false]);
});

test('a lost bank falls back to ours, and says so', () => {
  const store = new QuestionStore(folderWith(), library);
  expect([store.questionsIn(ref).length, store.problems]).toEqual([
    648,
    [expect.stringContaining('mine.csv')],
  ]);
});

test('a damaged list is kept aside, and one from a later version is left untouched', async () => {
  const damaged = folderWith({ 'asked.json': '{"ver' });
  expect(new QuestionStore(damaged, library).problems).toEqual([expect.stringContaining('damaged')]);
  expect(readdirSync(damaged)).toHaveLength(2);
  const later = folderWith({ 'asked.json': '{"version":2}' });
  await ask(later, 1);
  expect(readFileSync(path.join(later, 'asked.json'), 'utf8')).toBe('{"version":2}');
});

test('the stored samples of version 1 open, and their ids still match', () => {
  const folder = folderWith();
  cpSync(path.join(ROOT, 'tests/fixtures/version-1'), folder, { recursive: true });
  const store = new QuestionStore(folder, library);
  const sample = { id: 'sample', name: 'sample.csv', count: 2 };
  expect([
    store.questionsIn(sample).length,
    new QuestionPool(store).unaskedIn(sample),
    store.problems,
  ]).toEqual([2, 1, []]);
});
