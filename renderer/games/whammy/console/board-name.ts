import { HIGH_BOARD, roundOn, type BoardKey } from '@shared/games/whammy/rules/rounds';
import { whammyHost } from '../view';

/** Names a board after the first round that uses it, or else after its stakes. */
export function boardName(board: BoardKey): string {
  const round = roundOn(whammyHost().options, board);
  return round > 0 ? `Round ${round}` : board === HIGH_BOARD ? 'High stakes' : 'Low stakes';
}
