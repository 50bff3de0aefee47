import type { ComponentType } from 'react';

/** A game's audience screens, each drawn on a 1920×1080 stage. */
export interface GameScreens {
  board: ComponentType;
  scoreboard: ComponentType;
  /** Without them, the board. */
  monitor?: ComponentType;
  program?: ComponentType;
  /** Without it, the plain `ScoreStrip`. */
  strip?: ComponentType;
  /** Stands in the logo on the holding screen. */
  Mascot?: ComponentType;
}
