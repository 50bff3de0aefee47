import type { TikTakKnoGame } from '@shared/games/tik-tak-kno/game';
import { at } from '@shared/lists';
import { linkTo } from '../../link/game-link';
import { store } from '../../link/store';

export const { audience: game } = linkTo<TikTakKnoGame>();

export const nameOf = (player: number): string => at(game().players, player - 1).name;

export function celebrated(): number | null {
  return store.audience.podiums.findIndex(({ wins }) => wins) + 1 || null;
}
