export interface Options {
  /** No choices are offered, and the host judges. */
  openQuestions: boolean;
  /** If false, a full board with no line is a draw. */
  scoreBreaksTie: boolean;
  taunts: boolean;
}

export const STANDARD_OPTIONS: Options = { openQuestions: false, scoreBreaksTie: true, taunts: true };
