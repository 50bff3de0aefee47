import type { GameConsole } from '../console/game-console';
import { JOTTOMANIA_CONSOLE } from './jottomania/console';
import { WHAMMY_CONSOLE } from './whammy/console';

export const GAME_CONSOLES: Record<string, GameConsole> = {
  whammy: WHAMMY_CONSOLE,
  jottomania: JOTTOMANIA_CONSOLE,
};
