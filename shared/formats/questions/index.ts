import type { Question } from '../../kit/quiz';
import { refuse } from '../../refusal';
import { readFile, type FileFormat, type Library } from '../files';
import { describeProblem } from '../problems';
import { OPEN_TRIVIA_DB } from './open-trivia-db';
import { OPEN_TRIVIA_QA } from './open-trivia-qa';
import { ROUND_FILE } from './round-file';
import { QUESTION_TABLE } from './table';
import { QUESTION_WORKBOOK } from './workbook';

export const SHIPPED_QUESTIONS = 'QUESTIONS.CSV';

export const QUESTION_FORMATS: readonly FileFormat[] = [
  QUESTION_WORKBOOK,
  OPEN_TRIVIA_DB,
  OPEN_TRIVIA_QA,
  ROUND_FILE,
  QUESTION_TABLE,
];

export function shippedQuestions(library: Library): Question[] {
  const { items, problems } = readFile(library.shipped(SHIPPED_QUESTIONS), library, QUESTION_FORMATS);
  if (items.length === 0)
    refuse(problems.map((problem) => describeProblem(SHIPPED_QUESTIONS, problem)).join(' '));
  return items as Question[];
}
