import { SPIN_MS, WEDGE_COUNT, WEDGE_DEGREES } from './constants';

// Screens are sent a spin in short legs of this length, so that none learns the result early.

export const LEG_MS = 200;
/** Every spin turns at the same speed for this long, before it slows. */
export const CRUISE_MS = 1200;
const DEGREES_A_MS = 0.38;
const CRUISE_DEGREES = CRUISE_MS * DEGREES_A_MS;

/** How far the wheel has turned after `ms`, on its way from one wedge to another. It never speeds up. */
export function degreesAfter(ms: number, from: number, to: number): number {
  if (ms <= CRUISE_MS) return ms * DEGREES_A_MS;
  const toTarget = ((from - to + WEDGE_COUNT) % WEDGE_COUNT) * WEDGE_DEGREES;
  const slowing = 360 + ((toTarget - CRUISE_DEGREES + 720) % 360);
  const left = 1 - Math.min(1, (ms - CRUISE_MS) / (SPIN_MS - CRUISE_MS));
  return CRUISE_DEGREES + slowing * (1 - left ** ((DEGREES_A_MS * (SPIN_MS - CRUISE_MS)) / slowing));
}
