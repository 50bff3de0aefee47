import { SPIN_MS, WEDGE_COUNT, WEDGE_DEGREES } from './constants';

// Screens are told of a spin one short leg at a time, so that none knows where it ends before it gets there.

export const LEG_MS = 200;
/** For so long every spin is the same. */
export const CRUISE_MS = 1200;
const DEGREES_A_MS = 0.38;
const CRUISE_DEGREES = CRUISE_MS * DEGREES_A_MS;

/** How far a wheel that goes from one wedge to another has turned after so long. It never speeds up. */
export function degreesAfter(ms: number, from: number, to: number): number {
  if (ms <= CRUISE_MS) return ms * DEGREES_A_MS;
  const toTarget = ((from - to + WEDGE_COUNT) % WEDGE_COUNT) * WEDGE_DEGREES;
  const slowing = 360 + ((toTarget - CRUISE_DEGREES + 720) % 360);
  const left = 1 - Math.min(1, (ms - CRUISE_MS) / (SPIN_MS - CRUISE_MS));
  return CRUISE_DEGREES + slowing * (1 - left ** ((DEGREES_A_MS * (SPIN_MS - CRUISE_MS)) / slowing));
}
