import type { QuestionTimeState } from '../state';

interface Round {
  /** Which of the two files it asks from. */
  source: 0 | 1;
  /** Its stars win the game, and the code opens it. */
  isFinal: boolean;
}

const ROUNDS: Record<QuestionTimeState['round'], Round> = {
  1: { source: 0, isFinal: false },
  2: { source: 1, isFinal: true },
};

export function roundOf({ round }: Pick<QuestionTimeState, 'round'>): Round {
  return ROUNDS[round];
}
