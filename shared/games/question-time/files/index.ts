import type { GameFiles } from '../../../engine/game';
import { QUESTION_FORMATS } from '../../../formats/questions';
import type { QuestionTimeState } from '../state';
import { loadQuestions, takeQuestions } from './load';
import { packOf } from './pack';
import { filesInUse, shortagesIn } from './readiness';

export const FILES: GameFiles<QuestionTimeState> = {
  formats: QUESTION_FORMATS,
  load: loadQuestions,
  pack: packOf,
  inUse: filesInUse,
  questions: { banks: ({ sources }) => sources.flatMap(({ bank }) => bank ?? []), take: takeQuestions },
  shortages: shortagesIn,
};
