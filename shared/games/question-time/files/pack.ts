import type { PackedFiles } from '../../../engine/game';
import { QUESTIONS } from '../../../formats/questions/sheet';
import { writeItems } from '../../../formats/sheet';
import type { QuestionsIn } from '../../../kit/quiz';
import { oneBankServesBoth, type QuestionTimeState, type Source } from '../state';

export function packOf({ sources }: QuestionTimeState, questionsIn: QuestionsIn): PackedFiles {
  const [first, second] = sources;
  const written = (source: Source): string =>
    writeItems(QUESTIONS.sheet, source.bank ? questionsIn(source.bank) : source.questions, source.ordered);
  return {
    files: {
      'round1.csv': written(first),
      ...(!oneBankServesBoth(sources) && { 'round2.csv': written(second) }),
    },
    load: ['round1.csv'],
  };
}
