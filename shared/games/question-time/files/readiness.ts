import type { FileInUse } from '../../../engine/game';
import { plural } from '../../../kit/money';
import type { QuestionPool } from '../../../kit/question-pool';
import { STARS_TO_WIN } from '../rules/numbers';
import { oneBankServesBoth, type QuestionTimeState } from '../state';

export function filesInUse({ sources }: QuestionTimeState): FileInUse[] {
  return [...new Set(sources.map(({ name }) => name))].map((name) => ({ name }));
}

/** Assumes that a round needs about one question per star: BONUS questions save some, and wrong answers add some. */
export function shortagesIn({ sources }: QuestionTimeState, pool: QuestionPool): string[] {
  const isShared = oneBankServesBoth(sources);
  const needed = STARS_TO_WIN * (isShared ? 2 : 1);
  return (isShared ? [sources[0]] : sources).flatMap((source, index) => {
    const left = source.bank ? pool.unaskedIn(source.bank) : source.questions.length - source.asked.length;
    const part = isShared ? 'a game' : `round ${index + 1}`;
    return left < needed
      ? `Too few questions: ${source.name} has ${plural(left, 'unasked question')} for ${part}, which takes about ${needed}.`
      : [];
  });
}
