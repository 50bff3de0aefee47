import type { GameConsole } from '../console/game-console';
import { QUESTION_TIME_CONSOLE } from './question-time/console';
import { JAIL_CONSOLE } from './dont-go-to-jail/console';
import { JOTTOMANIA_CONSOLE } from './jottomania/console';
import { TIK_TAK_KNO_CONSOLE } from './tik-tak-kno/console';
import { WHAMMY_CONSOLE } from './whammy/console';

export const GAME_CONSOLES: Record<string, GameConsole> = {
  whammy: WHAMMY_CONSOLE,
  'question-time': QUESTION_TIME_CONSOLE,
  'dont-go-to-jail': JAIL_CONSOLE,
  jottomania: JOTTOMANIA_CONSOLE,
  'tik-tak-kno': TIK_TAK_KNO_CONSOLE,
};
