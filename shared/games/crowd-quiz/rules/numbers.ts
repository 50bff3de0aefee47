export const OPTION_LIMITS = {
  questions: { min: 1, max: 100 },
  seconds: { min: 5, max: 240 },
  points: { min: 1, max: 1_000_000 },
};

/** A file with rounds is copied whole into the show's state, so its size is limited. */
export const MOST_IN_SCRIPT = 500;
/** Each phone is sent every question of a round, so a round's size is limited. */
export const MOST_IN_ROUND = 100;
