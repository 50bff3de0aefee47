import type { BankRef, Question } from '../../kit/quiz';
import { refuse } from '../../refusal';
import { type FileFormat, type Library, readFile } from '../files';
import { describeProblem } from '../problems';
import { AIKEN } from './aiken';
import { GIFT } from './gift';
import { BAR_LIST, OTHER_LIST } from './lists';
import { OPEN_TRIVIA_DB } from './open-trivia-db';
import { OPEN_TRIVIA_QA } from './open-trivia-qa';
import { PAIRS } from './pairs';
import { ROUND_FILE } from './round-file';
import { HEADLESS_TABLE, QUESTION_TABLE } from './table';
import { TYPED_QUIZ } from './typed-quiz';
import { QUESTION_WORKBOOK } from './workbook';

export const SHIPPED_QUESTIONS = 'QUESTIONS.CSV';

export function nameOfBank(bank: BankRef): string {
  return bank?.name ?? SHIPPED_QUESTIONS;
}

export const QUESTION_FORMATS: readonly FileFormat[] = [
  QUESTION_WORKBOOK,
  OPEN_TRIVIA_DB,
  OPEN_TRIVIA_QA,
  ROUND_FILE,
  QUESTION_TABLE,
  TYPED_QUIZ,
  AIKEN,
  GIFT,
  PAIRS,
  BAR_LIST,
  OTHER_LIST,
  HEADLESS_TABLE,
];

export function shippedQuestions(library: Library): Question[] {
  const { items, problems } = readFile(library.shipped(SHIPPED_QUESTIONS), library, QUESTION_FORMATS);
  if (items.length === 0)
    refuse(problems.map((problem) => describeProblem(SHIPPED_QUESTIONS, problem)).join(' '));
  return items as Question[];
}
