import type { FileInUse } from '../../../engine/game';
import { SHIPPED_QUESTIONS } from '../../../formats/questions';
import { plural } from '../../../kit/money';
import type { QuestionPool } from '../../../kit/question-pool';
import type { WhammyState } from '../state';

/** For the Big Bank, and for swaps. */
const SPARE_QUESTIONS = 5;

export function filesInUse({ boards, prizeFiles, questionBank }: WhammyState): FileInUse[] {
  const ofRounds = [boards, prizeFiles].flatMap((files) =>
    Object.entries(files).map(([round, { name }]) => ({ name, serves: `round ${round}` })),
  );
  return [...ofRounds, { name: questionBank?.name ?? SHIPPED_QUESTIONS }];
}

export function shortagesIn(state: WhammyState, questions: QuestionPool): string[] {
  const { mode, options, questionBank, boards, prizeFiles } = state;
  const needed = (options.spinBoard ? 0 : options.questions) + SPARE_QUESTIONS;
  const left = questions.unaskedIn(questionBank);
  const ofQuestions =
    mode === 'referee' && left < needed
      ? [
          `Too few questions: ${plural(left, 'question')} ${left === 1 ? 'has' : 'have'} not been asked, and a game can use ${needed}.`,
        ]
      : [];
  const ofPrizes = ([1, 3] as const).flatMap((round) => {
    const slides = boards[round].items.filter(({ kind }) => kind === 'prize').length;
    const { length } = prizeFiles[round].items;
    return length < slides
      ? `Round ${round} has ${slides} prize slides and ${plural(length, 'prize')}, so a prize shows more than once.`
      : [];
  });
  return [...ofQuestions, ...ofPrizes];
}
