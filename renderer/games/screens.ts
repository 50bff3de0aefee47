import type { GameScreens } from '../stage/game-screens';
import { WHAMMY_SCREENS } from './whammy/screens';

export const GAME_SCREENS: Record<string, GameScreens> = {
  whammy: WHAMMY_SCREENS,
};
