import type { GameScreens } from '../stage/game-screens';
import { TIK_TAK_KNO_SCREENS } from './tik-tak-kno/screens';
import { WHAMMY_SCREENS } from './whammy/screens';

export const GAME_SCREENS: Record<string, GameScreens> = {
  whammy: WHAMMY_SCREENS,
  'tik-tak-kno': TIK_TAK_KNO_SCREENS,
};
