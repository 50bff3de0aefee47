import type { GameFiles } from '../../../engine/game';
import type { FileLoad } from '../../../formats/file-load';
import { fileName, type FileSource, type LoadOptions, readFile, reportOn } from '../../../formats/files';
import { error, hasErrors, quote } from '../../../formats/problems';
import { QUESTION_FORMATS, SHIPPED_QUESTIONS } from '../../../formats/questions/index';
import { plural } from '../../../kit/money';
import { bankOf, type Question } from '../../../kit/quiz';
import { groupsOf } from '../../../lists';
import { MOST_IN_ROUND, MOST_IN_SCRIPT } from '../rules/numbers';
import type { QuizState } from '../state';

/** Why these questions can't be a quiz, if they can't. */
function faultIn(questions: readonly Question[]): string | undefined {
  const usual = questions.filter(({ type }) => type !== 'tie-break');
  if (usual.length === 0) return 'The file has only tie-breaks.';
  if (!usual.some(({ round }) => round)) return undefined;
  if (usual.length > MOST_IN_SCRIPT)
    return `A file with rounds is asked whole, so it can have at most ${MOST_IN_SCRIPT} questions. To draw from it, map its Round column as Category.`;
  const long = groupsOf(usual, ({ round = '' }) => round).find(([, { length }]) => length > MOST_IN_ROUND);
  return long && `The round ${quote(long[0])} has more than the limit of ${MOST_IN_ROUND} questions.`;
}

function load(path: string, library: FileSource, options: LoadOptions): FileLoad {
  const reading = readFile(path, library, QUESTION_FORMATS, options);
  const [questions, report] = [reading.items as Question[], reportOn(path, reading)];
  const fault = questions.length > 0 ? faultIn(questions) : undefined;
  if (fault) report.problems.unshift(error(1, fault));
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
  shortages({ questionBank, options, rounds }, pool) {
    if (rounds.length > 0) return [];
    const [left, { length: all }] = [pool.unaskedIn(questionBank), pool.offeredIn(questionBank)];
    if (all < options.questions)
      return [`Too few questions: the quiz is set to ask ${options.questions}, and its file has ${all}.`];
    return left < options.questions
      ? [`Too few questions: ${plural(left, 'question')} not yet asked, so some will be repeats.`]
      : [];
  },
};
