import { sum } from 'es-toolkit';
import type { FileInUse } from '../../../engine/game';
import { SHIPPED_QUESTIONS } from '../../../formats/questions';
import { plural } from '../../../kit/money';
import type { QuestionPool } from '../../../kit/question-pool';
import { type BoardKey, HIGH_BOARD, LOW_BOARD, questionsOf, roundOn } from '../rules/rounds';
import type { WhammyState } from '../state';

/** Extra questions for the Big Bank, and for questions that the host swaps. */
const SPARE_QUESTIONS = 5;

export function filesInUse({ boards, prizeFiles, questionBank, options }: WhammyState): FileInUse[] {
  const ofRounds = [boards, prizeFiles].flatMap((files) =>
    Object.entries(files).flatMap(([key, { name }]) => {
      const round = roundOn(options, Number(key) as BoardKey);
      return round > 0
        ? { name, serves: `round ${round}`, ...(files === boards && { options: { round: Number(key) } }) }
        : [];
    }),
  );
  return [...ofRounds, { name: questionBank?.name ?? SHIPPED_QUESTIONS }];
}

export function shortagesIn(state: WhammyState, questions: QuestionPool): string[] {
  const { mode, options, questionBank, boards, prizeFiles } = state;
  const needed = sum(options.rounds.map((round) => questionsOf(round, options))) + SPARE_QUESTIONS;
  const left = questions.unaskedIn(questionBank);
  const ofQuestions =
    mode === 'referee' && left < needed
      ? [
          `Too few questions: ${plural(left, 'question')} ${left === 1 ? 'has' : 'have'} not been asked, and a game can use ${needed}.`,
        ]
      : [];
  const ofPrizes = ([LOW_BOARD, HIGH_BOARD] as const).flatMap((key) => {
    const round = roundOn(options, key);
    const slides = boards[key].items.filter(({ kind }) => kind === 'prize').length;
    const { length } = prizeFiles[key].items;
    return round > 0 && length < slides
      ? `Round ${round} has ${slides} prize slides and ${plural(length, 'prize')}, so a prize shows more than once.`
      : [];
  });
  return [...ofQuestions, ...ofPrizes];
}
