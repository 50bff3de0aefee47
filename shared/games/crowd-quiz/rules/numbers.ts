export const OPTION_LIMITS = {
  questions: { min: 1, max: 100 },
  seconds: { min: 5, max: 240 },
  points: { min: 1, max: 1_000_000 },
};

/** A file with rounds is held in the show whole. */
export const MOST_IN_SCRIPT = 500;
/** A phone is sent every question of a round. */
export const MOST_IN_ROUND = 100;
