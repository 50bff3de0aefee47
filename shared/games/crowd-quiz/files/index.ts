import type { GameFiles } from '../../../engine/game';
import type { FileLoad } from '../../../formats/file-load';
import { fileName, type Library, type LoadOptions } from '../../../formats/files';
import { hasErrors } from '../../../formats/problems';
import { QUESTION_FORMATS, SHIPPED_QUESTIONS } from '../../../formats/questions/index';
import { QUESTIONS } from '../../../formats/questions/sheet';
import { readWithChoices } from '../../../formats/questions/with-choices';
import { writeItems } from '../../../formats/sheet';
import { plural } from '../../../kit/money';
import { bankOf, hasChoices, type Question } from '../../../kit/quiz';

import type { QuizState } from '../state';

function take(name: string, all: Question[]): Omit<FileLoad, 'reports'> | undefined {
  const bank = bankOf(all.filter(hasChoices));
  const { length: count } = bank.questions;
  return count > 0
    ? { banks: [bank], call: { id: 'files.apply', args: { questionBank: { id: bank.id, name, count } } } }
    : undefined;
}

function load(path: string, library: Library, options: LoadOptions): FileLoad {
  const { questions, report, ordered } = readWithChoices(path, library, options, 'The crowd quiz');
  if (hasErrors(report.problems)) return { reports: [report] };
  return {
    reports: [report],
    ...take(
      fileName(path),
      questions.map((each) => (ordered ? { ...each, ordered } : each)),
    ),
  };
}

export const FILES: GameFiles<QuizState> = {
  formats: QUESTION_FORMATS,
  load,
  pack({ questionBank }, questionsIn) {
    const questions = questionsIn(questionBank);
    const files = {
      'quiz.csv': writeItems(
        QUESTIONS.sheet,
        questions,
        questions.every(({ ordered }) => ordered),
      ),
    };
    return { files, load: Object.keys(files) };
  },
  inUse: ({ questionBank }) => [{ name: questionBank?.name ?? SHIPPED_QUESTIONS }],
  questions: { banks: ({ questionBank }) => [questionBank], take },
  shortages({ questionBank, options }, pool) {
    const left = pool.unaskedIn(questionBank);
    return left < Math.min(options.questions, pool.offeredIn(questionBank).length)
      ? [`Too few questions: ${plural(left, 'question')} not yet asked, so some will be repeats.`]
      : [];
  },
};
