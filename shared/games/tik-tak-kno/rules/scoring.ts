export const SECONDS = 23;

/** The last seconds of the clock, which tick and turn red. */
export const HURRY_SECONDS = 5;
export const LINE_POINTS = 10_000;
export const SQUARE_POINTS = 10_000;
export const POINTS_A_SECOND = 100;
export const MASTER_POINTS_A_SECOND = 500;

export function wholeSeconds(usedMs: number): number {
  return Math.min(SECONDS, Math.floor(usedMs / 1000));
}

export function pointsForRight(usedMs: number): number {
  return SQUARE_POINTS + POINTS_A_SECOND * (SECONDS - wholeSeconds(usedMs));
}

export function pointsForMaster(usedMs: number): number {
  return MASTER_POINTS_A_SECOND * wholeSeconds(usedMs);
}
