import type { QuestionTimeGame } from '@shared/games/question-time/game';
import { linkTo } from '../../link/game-link';

export const { audience: quiz, host: quizHost } = linkTo<QuestionTimeGame>();
