export const STRIKES = 3;
/** After this many pairs have both missed in a face-off, GO abandons the survey. */
export const PAIRS_TRIED = 3;
export const MOST_ROUNDS = 12;
export const MOST_TIMES = 10;

export const FAST_SURVEYS = 5;
export const FAST_SECONDS = [20, 25];
export const FAST_TARGET = 200;

/** An answer from the room reaches the board only if at least this many people gave it. */
export const FEWEST_GIVERS = 2;
