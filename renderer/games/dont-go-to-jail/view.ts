import type { JailGame } from '@shared/games/dont-go-to-jail/game';
import type { Property } from '@shared/games/dont-go-to-jail/rules/scoring';
import { linkTo } from '../../link/game-link';

export const TITLE = "DON'T GO TO JAIL";

export const COLORS: Record<Property, string> = {
  50: '#0aa5b5',
  UTIL: '#5578a8',
  100: '#2f6bff',
  150: '#8a3dff',
  200: '#5aa80c',
  250: '#e0309a',
  RR: '#9a5a2a',
  300: '#f2700c',
  400: '#4630c9',
  500: '#e3173c',
};

export const { audience: jail } = linkTo<JailGame>();

export function roundCaption(): string {
  const { round, rounds } = jail();
  return rounds === null ? `ROUND ${round}` : `ROUND ${round} OF ${rounds}`;
}
