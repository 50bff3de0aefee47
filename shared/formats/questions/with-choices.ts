import { plural } from '../../kit/money';
import { hasChoices, type Question } from '../../kit/quiz';
import { readFile, reportOn, type FileReport, type FileSource, type LoadOptions } from '../files';
import { error, warning } from '../problems';
import { QUESTION_FORMATS } from './index';

/** Reads a bank for a `game` that can't ask an open question. `ordered` says that the file gave the choices an order. */
export function readWithChoices(
  path: string,
  library: FileSource,
  options: LoadOptions,
  game: string,
): { questions: Question[]; report: FileReport; ordered: boolean } {
  const reading = readFile(path, library, QUESTION_FORMATS, options);
  const questions = (reading.items as Question[]).filter(hasChoices);
  const open = reading.items.length - questions.length;
  const problems = [...reading.problems];
  if (open > 0)
    problems.unshift(
      questions.length > 0
        ? warning(1, `${game} needs choices, so it leaves out ${plural(open, 'open question')}.`)
        : error(1, `${game} needs choices, and no question here has any.`),
    );
  return {
    questions,
    report: reportOn(path, { ...reading, items: questions, problems }),
    ordered: reading.ordered === true,
  };
}
