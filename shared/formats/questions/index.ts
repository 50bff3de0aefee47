import type { Question } from '../../show/questions';
import { refuse } from '../../show/refusal';
import { readFile, type FileFormat, type Library } from '../files';
import { describeProblem } from '../problems';
import { QUESTION_TABLE } from './table';

export const SHIPPED_QUESTIONS = 'QUESTIONS.CSV';

export const QUESTION_FORMATS: readonly FileFormat[] = [QUESTION_TABLE];

export function shippedQuestions(library: Library): Question[] {
  const { items, problems } = readFile(library.shipped(SHIPPED_QUESTIONS), library, QUESTION_FORMATS);
  if (items.length === 0)
    refuse(problems.map((problem) => describeProblem(SHIPPED_QUESTIONS, problem)).join(' '));
  return items as Question[];
}
