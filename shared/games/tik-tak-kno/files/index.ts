import type { GameFiles } from '../../../engine/game';
import { SHIPPED_QUESTIONS } from '../../../formats/questions';
import { plural } from '../../../kit/money';
import type { QuestionPool } from '../../../kit/question-pool';
import { categoriesIn } from '../rules/questions';
import type { TikTakKnoState } from '../state';
import { FORMATS, loadFile } from './load';
import { DEFAULTS_FILE } from './settings';

const OUTER_SQUARES = 8;
/** Against the Master, every question fills a square. With two players a miss fills none, so more are needed. */
const QUESTIONS_NEEDED = { master: 9, 'two-player': 18 };

function shortages({ mode, questionBank }: TikTakKnoState, questions: QuestionPool): string[] {
  const left = questions.unaskedIn(questionBank);
  const categories = categoriesIn(questions.offeredIn(questionBank)).length;
  const needed = QUESTIONS_NEEDED[mode];
  return [
    left < needed &&
      `Too few questions: ${plural(left, 'question')} not yet asked, and a game can use ${needed}.`,
    categories < OUTER_SQUARES &&
      `The bank has fewer than ${OUTER_SQUARES} categories, so squares will share them.`,
  ].filter((text) => text !== false);
}

export const FILES: GameFiles<TikTakKnoState> = {
  formats: FORMATS,
  defaults: DEFAULTS_FILE,
  load: loadFile,

  inUse: ({ script, questionBank }) => [
    { name: script.name },
    { name: questionBank?.name ?? SHIPPED_QUESTIONS },
  ],
  questions: {
    banks: ({ questionBank }) => [questionBank],

    redraw: { id: 'questions.redraw' },
  },
  shortages,
};
