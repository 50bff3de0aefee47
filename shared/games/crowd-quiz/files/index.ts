import type { GameFiles } from '../../../engine/game';
import type { FileLoad } from '../../../formats/file-load';
import { fileName, type Library, type LoadOptions } from '../../../formats/files';
import { hasErrors } from '../../../formats/problems';
import { QUESTION_FORMATS, SHIPPED_QUESTIONS } from '../../../formats/questions/index';
import { readWithChoices } from '../../../formats/questions/with-choices';
import { plural } from '../../../kit/money';
import { bankOf } from '../../../kit/quiz';
import type { QuizState } from '../state';

function load(path: string, library: Library, options: LoadOptions): FileLoad {
  const { questions, report } = readWithChoices(path, library, options, 'The crowd quiz');
  if (hasErrors(report.problems)) return { reports: [report] };
  const bank = bankOf(questions);
  const questionBank = { id: bank.id, name: fileName(path), count: questions.length };
  return { reports: [report], banks: [bank], call: { id: 'files.apply', args: { questionBank } } };
}

export const FILES: GameFiles<QuizState> = {
  formats: QUESTION_FORMATS,
  load,
  inUse: ({ questionBank }) => [{ name: questionBank?.name ?? SHIPPED_QUESTIONS }],
  questions: { banks: ({ questionBank }) => [questionBank] },
  shortages({ questionBank, options }, pool) {
    const [left, { length: all }] = [pool.unaskedIn(questionBank), pool.offeredIn(questionBank)];
    if (all < options.questions)
      return [`Too few questions: the quiz is set to ask ${options.questions}, and its file has ${all}.`];
    return left < options.questions
      ? [`Too few questions: ${plural(left, 'question')} not yet asked, so some will be repeats.`]
      : [];
  },
};
