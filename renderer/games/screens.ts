import type { GameScreens } from '../stage/game-screens';
import { QUESTION_TIME_SCREENS } from './question-time/stage';
import { JAIL_SCREENS } from './dont-go-to-jail/stage';
import { JOTTOMANIA_SCREENS } from './jottomania/stage';
import { TIK_TAK_KNO_SCREENS } from './tik-tak-kno/stage';
import { WHAMMY_SCREENS } from './whammy/stage';

export const GAME_SCREENS: Record<string, GameScreens> = {
  whammy: WHAMMY_SCREENS,
  'question-time': QUESTION_TIME_SCREENS,
  'dont-go-to-jail': JAIL_SCREENS,
  jottomania: JOTTOMANIA_SCREENS,
  'tik-tak-kno': TIK_TAK_KNO_SCREENS,
};
