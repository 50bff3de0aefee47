import type { GameScreens } from '../stage/game-screens';
import { QUESTION_TIME_SCREENS } from './question-time/screens';
import { JAIL_SCREENS } from './dont-go-to-jail/screens';
import { JOTTOMANIA_SCREENS } from './jottomania/screens';
import { TIK_TAK_KNO_SCREENS } from './tik-tak-kno/screens';
import { WHAMMY_SCREENS } from './whammy/screens';

export const GAME_SCREENS: Record<string, GameScreens> = {
  whammy: WHAMMY_SCREENS,
  'question-time': QUESTION_TIME_SCREENS,
  'dont-go-to-jail': JAIL_SCREENS,
  jottomania: JOTTOMANIA_SCREENS,
  'tik-tak-kno': TIK_TAK_KNO_SCREENS,
};
