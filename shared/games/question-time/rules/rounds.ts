import type { QuestionTimeState } from '../state';

interface Round {
  /** The index of the file that the round's questions come from. */
  source: 0 | 1;
  /** True for the last round. Earning all its stars wins the game, and the code lets a player start there. */
  isFinal: boolean;
}

const ROUNDS: Record<QuestionTimeState['round'], Round> = {
  1: { source: 0, isFinal: false },
  2: { source: 1, isFinal: true },
};

export function roundOf({ round }: Pick<QuestionTimeState, 'round'>): Round {
  return ROUNDS[round];
}
