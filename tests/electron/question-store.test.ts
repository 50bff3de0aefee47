import { cpSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '@shared/desk/settings';
import { QuestionPool } from '@shared/kit/question-pool';
import { bankOf } from '@shared/kit/quiz';
import { seededRandom } from '@shared/random';
import { QuestionStore } from '../../electron/library/question-store';
import { Saver } from '../../electron/storage/saver';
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

const SETTINGS = { value: DEFAULT_SETTINGS };

function ask(folder: string, count: number) {
  const saver = new Saver(folder);
  const pool = new QuestionPool(new QuestionStore(saver, library, SETTINGS));
  const random = seededRandom(1);
  const drawn = Array.from({ length: count }, () => {
    const draw = pool.draw({ bank: ref, suits: () => true, except: [] }, random);
    pool.markAsked(draw.question);
    return draw;
  });
  saver.saveWaiting();
  return drawn;
}

test('no question is asked again, across runs, until the bank runs out', () => {
  const folder = folderWith();
  new QuestionStore(new Saver(folder), library, SETTINGS).add(bank);
  const drawn = [...ask(folder, 25), ...ask(folder, 15)];
  expect(new Set(drawn.map(({ question }) => question.text)).size).toBe(40);
  expect(drawn.some(({ ranOut }) => ranOut)).toBe(false);
  expect(ask(folder, 2).map(({ ranOut }) => ranOut)).toEqual([true, false]);
});

test('a lost bank falls back to ours, and says so', () => {
  const store = new QuestionStore(new Saver(folderWith()), library, SETTINGS);
  expect([store.questionsIn(ref).length, store.problems]).toEqual([
    648,
    [expect.stringContaining('mine.csv')],
  ]);
});

test('a damaged list is kept aside, and one from a later version is left untouched', () => {
  const damaged = folderWith({ 'asked.json': '{"ver' });
  ask(damaged, 0);
  expect(new Saver(damaged).damage).toEqual([expect.stringContaining('damaged')]);
  expect(readdirSync(damaged).filter((name) => name.includes('.damaged-'))).toHaveLength(1);
  const later = folderWith({ 'asked.json': '{"version":2}' });
  ask(later, 1);
  expect(readFileSync(path.join(later, 'asked.json'), 'utf8')).toBe('{"version":2}');
});

test('the stored samples of version 1 open, and their ids still match', () => {
  const folder = folderWith();
  cpSync(path.join(ROOT, 'tests/fixtures/version-1'), folder, { recursive: true });
  const store = new QuestionStore(new Saver(folder), library, SETTINGS);
  const sample = { id: 'sample', name: 'sample.csv', count: 2 };
  expect([
    store.questionsIn(sample).length,
    new QuestionPool(store).unaskedIn(sample),
    store.problems,
  ]).toEqual([2, 1, []]);
});
