import { sum } from 'es-toolkit';
import type { Face } from './dice';

export const PROPERTIES = ['50', 'UTIL', '100', '150', '200', '250', 'RR', '300', '400', '500'] as const;
export type Property = (typeof PROPERTIES)[number];

/** `each` is what a die scores outside a full set. `key` is the key that assigns a wild to this set. */
export const SETS: Record<
  Property,
  { label: string; needed: number; points: number; each: number; key: string }
> = {
  50: { label: '50', needed: 2, points: 600, each: 50, key: 'Q' },
  UTIL: { label: 'WW/ELEC', needed: 2, points: 800, each: 100, key: 'W' },
  100: { label: '100', needed: 3, points: 1000, each: 100, key: 'E' },
  150: { label: '150', needed: 3, points: 1500, each: 150, key: 'R' },
  200: { label: '200', needed: 3, points: 1800, each: 200, key: 'T' },
  250: { label: '250', needed: 3, points: 2200, each: 250, key: 'Y' },
  RR: { label: 'RR', needed: 4, points: 2500, each: 200, key: 'U' },
  300: { label: '300', needed: 3, points: 2700, each: 300, key: 'I' },
  400: { label: '400', needed: 3, points: 3000, each: 400, key: 'O' },
  500: { label: '500', needed: 2, points: 3500, each: 500, key: 'P' },
};

export interface Die {
  face: Face;
  held: boolean;
  /** What a held wild was chosen to be. */
  as: Property | null;
}

/** Returns null for a wild whose property has not been chosen yet. */
export function propertyOf({ face, as }: Pick<Die, 'face' | 'as'>): Property | null {
  if (face === 'WILD') return as;
  return face === 'WW' || face === 'ELEC' ? 'UTIL' : face;
}

/** A held die is marked H, or ? while it is a wild with no property. */
export function markOf(die: Die): 'H' | '?' | null {
  if (!die.held) return null;
  return propertyOf(die) === null ? '?' : 'H';
}

export function heldOf(dice: readonly Die[], property: Property): number {
  return dice.filter((die) => die.held && propertyOf(die) === property).length;
}

export function isComplete(dice: readonly Die[], property: Property): boolean {
  return heldOf(dice, property) >= SETS[property].needed;
}

export function canHold(dice: readonly Die[], die: Die): boolean {
  const property = propertyOf(die);
  return !die.held && (property === null || !isComplete(dice, property));
}

export function scoreOf(dice: readonly Die[]): number {
  return sum(
    PROPERTIES.map((property) => {
      const { needed, points, each } = SETS[property];
      const held = heldOf(dice, property);
      return held >= needed ? points : held * each;
    }),
  );
}

/** The faces that would add to the score if they were held. */
export function usefulFaces(dice: readonly Die[]): Face[] {
  return dice.filter((die) => canHold(dice, die)).map(({ face }) => face);
}
