export const STRIKES = 3;
/** After so many pairs have both missed, GO gives the survey up. */
export const PAIRS_TRIED = 3;
export const MOST_ROUNDS = 12;
export const MOST_TIMES = 10;

export const FAST_SURVEYS = 5;
export const FAST_SECONDS = [20, 25];
export const FAST_TARGET = 200;

/** An answer from the room needs so many people to reach the board. */
export const FEWEST_GIVERS = 2;
