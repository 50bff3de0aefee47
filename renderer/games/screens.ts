import type { GameScreens } from '../stage/game-screens';

const FOUND = import.meta.glob<GameScreens>('./*/stage/index.tsx', { eager: true, import: 'SCREENS' });

/** A game's folder is named after its id. */
export function screensOf(game: string): GameScreens | undefined {
  return FOUND[`./${game}/stage/index.tsx`];
}
