import type { GameScreens } from '../stage/game-screens';
import { QUESTION_TIME_SCREENS } from './question-time/screens';
import { WHAMMY_SCREENS } from './whammy/screens';

export const GAME_SCREENS: Record<string, GameScreens> = {
  whammy: WHAMMY_SCREENS,
  'question-time': QUESTION_TIME_SCREENS,
};
