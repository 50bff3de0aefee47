export const STARS_TO_WIN = 30;
export const MOST_BARS = 3;
export const MOST_CHOICES = 3;
export const CODE_LENGTH = 5;
/** The clock ticks during this many final seconds. */
export const HURRY_SECONDS = 5;
export const RECORD_TABLE = 'Best scores';

export const STANDARD_OPTIONS = {
  seconds: 15,
  bonusEvery: 5,
  arrowTop: 15,
  starScore: 100,
  verdictSeconds: 3,
};

export type Options = typeof STANDARD_OPTIONS;

export const OPTION_LIMITS: Record<keyof Options, { min: number; max: number }> = {
  seconds: { min: 3, max: 120 },
  bonusEvery: { min: 1, max: 30 },
  arrowTop: { min: 3, max: 30 },
  starScore: { min: 1, max: 1_000_000 },
  verdictSeconds: { min: 1, max: 30 },
};
