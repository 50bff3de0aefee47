import type { GameFiles } from '../../../engine/game';
import { QUESTION_FORMATS } from '../../../formats/questions';
import type { QuestionTimeState } from '../state';
import { loadQuestions } from './load';
import { filesInUse, shortagesIn } from './readiness';

export const FILES: GameFiles<QuestionTimeState> = {
  formats: QUESTION_FORMATS,
  load: loadQuestions,

  inUse: filesInUse,
  questions: { banks: ({ sources }) => sources.flatMap(({ bank }) => bank ?? []) },
  shortages: shortagesIn,
};
