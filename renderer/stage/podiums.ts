/** One player, as the shared scoreboard, strip and console cards draw them. */
export interface PodiumView {
  name: string;
  score: number;
  /** A short line under the score. */
  note?: string;
  /** It is their turn. */
  active?: boolean;
  wins?: boolean;
}

export interface PodiumsProps {
  podiums: PodiumView[];
  /** How a score is written. */
  format: (score: number) => string;
}

export function seatColor(player: number): string {
  return `var(--seat-${player})`;
}
