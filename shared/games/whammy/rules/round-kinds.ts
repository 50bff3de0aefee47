/**
 * In `turns`, each player spins or freezes in turn. In `questions`, players earn spins.
 * In `spins`, they play or pass the spins that they hold. `both` is questions followed by spins.
 */
export const ROUND_KINDS = ['turns', 'questions', 'spins', 'both'] as const;

export interface Round {
  kind: (typeof ROUND_KINDS)[number];
  /** Selects the half of the board file and the prize list. A round of questions uses the spin board instead. */
  stakes: 'low' | 'high';
  /** The number of questions. It defaults to the number in the options. */
  questions?: number;
  /** The player with the fewest spins starts, whatever the scores. */
  bySpins?: boolean;
}

export type RoundKind = Round['kind'] | 'bonus';
