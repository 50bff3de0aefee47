import type { ComponentType } from 'react';

export interface LecternBand {
  player: number;
  width: number;
  height: number;
}

/** A game's audience screens, each drawn on a 1920×1080 stage. */
export interface GameScreens {
  /** The ids of a family of games, where these serve more than the one that their folder is named after. */
  games?: readonly string[];
  board: ComponentType;
  scoreboard: ComponentType;
  /** `monitor` and `program` default to the board. */
  monitor?: ComponentType;
  program?: ComponentType;
  /** Defaults to the plain `ScoreStrip`. */
  strip?: ComponentType;
  /** What a player's lectern has under the score. Without it, their note. */
  Lectern?: ComponentType<LecternBand>;
  /** Stands in the logo on the holding screen. */
  Mascot?: ComponentType;
}
