import type { GameScreens } from '../stage/game-screens';
import { JOTTOMANIA_SCREENS } from './jottomania/screens';
import { WHAMMY_SCREENS } from './whammy/screens';

export const GAME_SCREENS: Record<string, GameScreens> = {
  whammy: WHAMMY_SCREENS,
  jottomania: JOTTOMANIA_SCREENS,
};
