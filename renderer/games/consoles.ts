import type { GameConsole } from '../console/game-console';
import { store } from '../link/store';
import { folderOf } from './screens';

const FOUND = import.meta.glob<GameConsole>('./*/console/index.tsx', { eager: true, import: 'CONSOLE' });

/** A game with no console folder is run from its step alone. */
export function consoleOf(game = store.audience.game): GameConsole {
  return FOUND[`./${folderOf(game)}/console/index.tsx`] ?? {};
}
