import type { Forecast } from '../kit/results';
import type { Random } from '../random';

/** For a game that can tell each player's chance of winning. */
export interface Forecasting<State> {
  /** Plain data, and all that the chances depend on. Null where there are none; undefined leaves the last ones up. */
  positionOf(state: State): object | null | undefined;
  /** Runs on another thread. */
  of(position: object, random: Random): Forecast;
  isOnAir(state: State): boolean;
}
