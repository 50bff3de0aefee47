import { HIGH_BOARD, roundOn, type BoardKey } from '@shared/games/whammy/rules/rounds';
import { whammyHost } from '../view';

/** By the first round of this game that is played on it. */
export function boardName(board: BoardKey): string {
  const round = roundOn(whammyHost().options, board);
  return round > 0 ? `Round ${round}` : board === HIGH_BOARD ? 'High stakes' : 'Low stakes';
}
