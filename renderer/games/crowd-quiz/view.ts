import type { CrowdQuizGame } from '@shared/games/crowd-quiz/game';
import { linkTo } from '../../link/game-link';

export const { audience: quiz, host: desk, run } = linkTo<CrowdQuizGame>();
