import { readFile, type FileSource } from '../../../formats/files';
import { describeProblem } from '../../../formats/problems';
import { WORDS_FORMAT } from '../../../formats/words';
import type { BankRef, Question } from '../../../kit/quiz';
import { refuse } from '../../../refusal';

/** The count is 0 because it isn't known until the file is read. */
export const SHIPPED_WORDS = {
  id: 'words',
  name: 'JOTTO.DAT',
  count: 0,
  kind: 'words',
} as const satisfies BankRef;

/** A word list is stored as a bank of one entry, so that millions of words take little more room than their file. */
export function asBankEntries(words: string[]): Question[] {
  return [{ text: '', choices: words, answer: '', category: '' }];
}

export function wordsOf(entries: readonly Question[]): readonly string[] {
  return entries[0]?.choices ?? [];
}

export function shippedWords(library: FileSource): Question[] {
  const { items, problems } = readFile(library.shipped(SHIPPED_WORDS.name), library, [WORDS_FORMAT]);
  if (items.length === 0) refuse(problems.map((each) => describeProblem(SHIPPED_WORDS.name, each)).join(' '));
  return asBankEntries(items as string[]);
}
