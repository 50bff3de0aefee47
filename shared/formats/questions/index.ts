import { plural } from '../../kit/money';
import type { BankRef, Question } from '../../kit/quiz';
import { refuse } from '../../refusal';
import { type FileFormat, type FileReport, type FileSource, readFile } from '../files';
import { describeProblem, error, warning } from '../problems';
import { AIKEN } from './aiken';
import { GIFT } from './gift';
import { JSON_QUESTIONS } from './json-list';
import { BAR_LIST, OTHER_LIST } from './lists';
import { OPEN_TRIVIA_DB } from './open-trivia-db';
import { OPEN_TRIVIA_QA } from './open-trivia-qa';
import { PAIRS } from './pairs';
import { ROUND_FILE } from './round-file';
import { STRUCTURED_QUESTIONS } from './structured';
import { HEADLESS_TABLE, QUESTION_TABLE } from './table';
import { TYPED_QUIZ } from './typed-quiz';
import { BOARD_SHEETS, BOARD_TABLE } from './board';

export const SHIPPED_QUESTIONS = 'QUESTIONS.CSV';

export function nameOfBank(bank: BankRef): string {
  return bank?.name ?? SHIPPED_QUESTIONS;
}

export const QUESTION_FORMATS: readonly FileFormat[] = [
  BOARD_SHEETS,
  BOARD_TABLE,
  STRUCTURED_QUESTIONS,
  OPEN_TRIVIA_DB,
  JSON_QUESTIONS,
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

/** Removes order questions, for games that can't ask them, and adds a problem to `report` that says how many. */
export function withoutOrders(
  questions: readonly Question[],
  report: Pick<FileReport, 'problems'>,
): Question[] {
  const others = questions.filter(({ type }) => type !== 'order');
  const message = `Only Crowd Quiz can ask for an order, so this game leaves out ${plural(questions.length - others.length, 'question')}.`;
  if (others.length < questions.length)
    report.problems.unshift((others.length > 0 ? warning : error)(1, message));
  return others;
}

export function shippedQuestions(library: FileSource): Question[] {
  const { items, problems } = readFile(library.shipped(SHIPPED_QUESTIONS), library, QUESTION_FORMATS);
  if (items.length === 0)
    refuse(problems.map((problem) => describeProblem(SHIPPED_QUESTIONS, problem)).join(' '));
  return items as Question[];
}
