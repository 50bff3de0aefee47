/**
 * `turns`: each spins or freezes in turn. `questions`: spins are earned. `spins`: those held are played or passed.
 * `both`: questions, and then their spins.
 */
export const ROUND_KINDS = ['turns', 'questions', 'spins', 'both'] as const;

export interface Round {
  kind: (typeof ROUND_KINDS)[number];
  /** Which half of the board file, and which prize list. A round of questions has the spin board. */
  stakes: 'low' | 'high';
  /** Without it, as many as the options say. */
  questions?: number;
  /** Who has fewest spins starts, whatever the scores. */
  bySpins?: boolean;
}

export type RoundKind = Round['kind'] | 'bonus';
