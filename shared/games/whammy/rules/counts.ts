// These constants are kept apart from the schemas, so that screens can import them without loading the validator.
/** Three players, as on the television show. The original program's keys and files support only these. */
export const USUAL_PLAYERS = [1, 2, 3];
export const TOURNAMENT_SLOTS = 60;
export const MOST_INCREMENT = 9;
export const USUAL_WHAMMIES = 4;
export const MOST_WHAMMIES = 6;
export const MOST_ROUNDS = 6;
export const MOST_ADDED = 12;
export const MOST_QUESTIONS = 20;
export const LONGEST_CAPTION = 80;
export const MOST_BUZZ_SECONDS = 60;
/** Below this, the smallest amounts of the bonus game would be 0. */
export const LEAST_JACKPOT = 1000;
export const MOST_JACKPOT = 10_000_000;
