// A game's one clock, and its timers. The show runs both, and stops both behind the holding screen.

/** What is in motion. An undo or a restart brings it to rest. */
export interface Motion {
  /**
   * Set while the clock runs. `zeroAt` is when it would have started had it never been stopped, and `seconds`
   * is its whole seconds.
   */
  clock: { zeroAt: number; seconds: number } | null;
  /** When each timer falls due, by name. */
  timers: Partial<Record<string, number>>;
  keysWaitUntil: number;
}

export interface Timed {
  /** The time used, which outlasts a pause, an undo and a restart. Without it the clock always starts from zero. */
  clockMs?: number;
  live: Motion;
}

/** `endsAt` is on the main process's clock, and null while this one is stopped. */
export interface Countdown {
  endsAt: number | null;
  msLeft: number;
}

/** A countdown with its full length, so that it can be drawn as a bar. */
export interface Clock extends Countdown {
  ms: number;
}

interface Now {
  now: number;
}

export function atRest(): Motion {
  return { clock: null, timers: {}, keysWaitUntil: 0 };
}

export function isClockRunning({ live }: Timed): boolean {
  return live.clock !== null;
}

export function secondsUsed({ live, clockMs = 0 }: Timed): number {
  return live.clock?.seconds ?? Math.floor(clockMs / 1000);
}

export function countdownOf({ live, clockMs = 0 }: Timed, limitMs: number): Countdown {
  return { endsAt: live.clock && live.clock.zeroAt + limitMs, msLeft: Math.max(0, limitMs - clockMs) };
}

/** Starts the clock from the time already used. */
export function startClock(state: Timed, { now }: Now): void {
  state.live.clock ??= { zeroAt: now - (state.clockMs ?? 0), seconds: secondsUsed(state) };
}

/** Stops the clock, and sets it back to zero. */
export function resetClock(state: Timed): void {
  state.live.clock = null;
  if (state.clockMs !== undefined) state.clockMs = 0;
}

export function restartClock(state: Timed, context: Now): void {
  resetClock(state);
  startClock(state, context);
}

/** Brings the time used up to this moment. */
export function readClock(state: Timed, { now }: Now): void {
  const { clock } = state.live;
  if (!clock) return;
  clock.seconds = Math.floor((now - clock.zeroAt) / 1000);
  if (state.clockMs !== undefined) state.clockMs = now - clock.zeroAt;
}

export function stopClock(state: Timed, context: Now): void {
  readClock(state, context);
  state.live.clock = null;
}

/** The game's `timers` say what happens when it falls due. */
export function setTimer({ live }: Timed, name: string, ms: number, { now }: Now): void {
  live.timers[name] = now + ms;
}

export function cancelTimer({ live }: Timed, name: string): void {
  delete live.timers[name];
}

export function isPending({ live }: Timed, name: string): boolean {
  return live.timers[name] !== undefined;
}

/** The timer of an automatic step, such as a computer's turn. The show sets it. */
export const AUTO = 'auto';

/** Holds off keys after a step that surprises the host, since a press just then was meant for the step before. */
export function keepKeysWaiting({ live }: Timed, ms: number, { now }: Now): void {
  live.keysWaitUntil = now + ms;
}
