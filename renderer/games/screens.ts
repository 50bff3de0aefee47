import type { GameScreens } from '../stage/game-screens';

const FOUND = import.meta.glob<GameScreens>('./*/stage/index.tsx', { eager: true, import: 'SCREENS' });

/** A game's folder is named after its id, unless a folder lists the id in its `games`. */
export function folderOf(game: string): string {
  const path = Object.keys(FOUND).find((each) => FOUND[each]?.games?.includes(game));
  return path?.split('/')[1] ?? game;
}

export function screensOf(game: string): GameScreens | undefined {
  return FOUND[`./${folderOf(game)}/stage/index.tsx`];
}
