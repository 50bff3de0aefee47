export const MOST_CATEGORIES = 6;
export const MOST_CLUES = 5;
export const MOST_BOARDS = 4;
export const BOARDS_IN_GAME = 2;
/** What the first board's top row is worth, and the step from each row to the next. */
export const USUAL_VALUE = 200;
export const LEAST_STAKE = 5;
export const FINAL_MS = 30_000;
export const OPTION_LIMITS = { buzzSeconds: { min: 0, max: 120 }, boardMinutes: { min: 0, max: 60 } };
