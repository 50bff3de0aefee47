import { AUTO, cancelTimer, setTimer, stopClock } from '../kit/clock';
import type { RuleContext } from './context';
import type { GameEvent } from './events';
import type { GameState, Rule, Timing } from './game';

function clockEnd<State extends GameState>({ clock }: Timing<State>, state: State): number {
  return state.live.clock && clock ? state.live.clock.zeroAt + clock.limitMs(state) : Infinity;
}

/** When `runDue` is next needed, if ever. */
export function nextDue<State extends GameState>(game: Timing<State>, state: State): number | undefined {
  const { clock, timers } = state.live;
  let due = clock ? Math.min(clockEnd(game, state), clock.zeroAt + (clock.seconds + 1) * 1000) : Infinity;
  for (const name in timers) due = Math.min(due, timers[name] ?? Infinity);
  return due === Infinity ? undefined : due;
}

export function isOutOfTime<State extends GameState>(
  game: Timing<State>,
  state: State,
  now: number,
): boolean {
  return now >= clockEnd(game, state);
}

/** Says whether the time has run out. */
function runClock<State extends GameState>(
  game: Timing<State>,
  state: State,
  context: RuleContext<GameEvent>,
): boolean {
  const { clock } = state.live;
  if (!clock || !game.clock) return false;
  if (isOutOfTime(game, state, context.now)) {
    stopClock(state, { now: Math.max(clock.zeroAt + clock.seconds * 1000, clockEnd(game, state)) });
    game.clock.timeUp(state, context);
    return true;
  }
  const seconds = Math.floor((context.now - clock.zeroAt) / 1000);
  const left = Math.floor(game.clock.limitMs(state) / 1000) - seconds;
  if (seconds > clock.seconds && left > 0 && left <= game.clock.warnSeconds)
    context.emit({ type: 'time.short' });
  clock.seconds = seconds;
  return false;
}

/** Runs whatever has fallen due. An automatic step goes first, so that a computer stops on what is lit. */
export function runDue<State extends GameState>(
  game: Timing<State>,
  state: State,
  context: RuleContext<GameEvent>,
): void {
  const run = (name: string, rule?: Rule<State>): void => {
    if (!rule || context.now < (state.live.timers[name] ?? Infinity)) return;
    cancelTimer(state, name);
    rule(state, context);
  };
  if (!runClock(game, state, context) && game.auto) run(AUTO, game.auto.take);
  for (const name in game.timers) run(name, game.timers[name]);
}

/** Call it when a rule has led to another step. What was planned for the last one is dropped. */
export function beginStep<State extends GameState>(
  { auto }: Timing<State>,
  state: State,
  context: RuleContext,
): void {
  const delay = auto?.delayMs(state, context);
  if (delay === undefined) cancelTimer(state, AUTO);
  else setTimer(state, AUTO, delay, context);
}

export function postponeTimers({ live: { timers } }: GameState, ms: number): void {
  for (const [name, due = 0] of Object.entries(timers)) timers[name] = due + ms;
}
