import type { GameScreens } from '../stage/game-screens';
import { JAIL_SCREENS } from './dont-go-to-jail/screens';
import { WHAMMY_SCREENS } from './whammy/screens';

export const GAME_SCREENS: Record<string, GameScreens> = {
  whammy: WHAMMY_SCREENS,
  'dont-go-to-jail': JAIL_SCREENS,
};
