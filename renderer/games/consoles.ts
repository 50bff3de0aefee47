import type { GameConsole } from '../console/game-console';
import { TIK_TAK_KNO_CONSOLE } from './tik-tak-kno/console';
import { WHAMMY_CONSOLE } from './whammy/console';

export const GAME_CONSOLES: Record<string, GameConsole> = {
  whammy: WHAMMY_CONSOLE,
  'tik-tak-kno': TIK_TAK_KNO_CONSOLE,
};
