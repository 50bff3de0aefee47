import { type Clock, countdownOf, isClockRunning } from '../kit/clock';
import type { Show } from './show';

/** A clock with a longer limit than this is not shown as a countdown. */
const LONGEST_COUNTDOWN_MS = 601_000;

/** The game's clock, while it runs or stands part way. */
export function countdownIn({ game, state, step }: Show): Clock | null {
  const isOpen = isClockRunning(state) || (step.question?.revealed === false && (state.clockMs ?? 0) > 0);
  const ms = isOpen ? game.clock?.limitMs(state) : undefined;
  if (ms === undefined || ms > LONGEST_COUNTDOWN_MS) return null;
  // A running clock sends its end time and a fixed `msLeft`, so that the view doesn't change each second.
  return { ...countdownOf(state, ms), ...(isClockRunning(state) && { msLeft: ms }), ms };
}
