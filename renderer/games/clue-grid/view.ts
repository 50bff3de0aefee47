import type { ClueGridGame } from '@shared/games/clue-grid/game';
import { linkTo } from '../../link/game-link';

export const { audience: game, host, run } = linkTo<ClueGridGame>();
