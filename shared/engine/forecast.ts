import type { Forecast } from '../kit/results';
import type { Random } from '../random';

/** For a game that can tell each player's chance of winning. */
export interface Forecasting<State> {
  /**
   * Returns all that the chances depend on, as plain data. Null means that there are no chances, and
   * undefined keeps the last ones on screen.
   */
  positionOf(state: State): object | null | undefined;
  /** Runs on another thread. */
  of(position: object, random: Random): Forecast;
  isOnAir(state: State): boolean;
}
