export const FEWEST_ANSWERS = 3;
export const MOST_ANSWERS = 8;

export interface Survey {
  text: string;
  /** The most given first. */
  answers: { text: string; points: number }[];
}
