import type { RuleContext } from '../../../engine/context';
import type { Timing } from '../../../engine/game';
import { isClockRunning, keepKeysWaiting } from '../../../kit/clock';
import { pick } from '../../../random';
import type { WhammyContext } from '../events';
import { nameOf, type WhammyState } from '../state';
import { buzzMs, lightUp } from './podiums';
import { isComputers, officiate, stopAndResolve, takeNext } from './referee/flow';
import { awaitedStep, refereeStep } from './referee/next-step';
import { DWELL_MS } from './referee/outcome';
import { nobodyBuzzed } from './referee/question-steps';
import { stillIn } from './referee/turns';
import { isWhammy } from './slides';
import { changeSlides, jump } from './spin';

/** The light rests on a move for long enough to be seen. */
const MOVE_MS = 1100;
const THINK_MS = 1600;
const SPIN_MS = { least: 1800, spread: 2600 };
const BUZZ_MS = { least: 900, spread: 1800 };
const REACTION_MS = 500;
const WHAMMY_MS = 4800;

function eagerComputers(state: WhammyState): number[] {
  const { options, referee } = state;
  return stillIn(state).filter(
    (player) => options.computers[player - 1] && referee.asking?.eager.includes(player),
  );
}

/** The delay before the game next acts by itself. A computer's stop is timed without looking at the light. */
function delayMs(state: WhammyState, { random, now }: RuleContext): number | undefined {
  if (state.mode !== 'referee') return undefined;
  const { spin, dwell, timers } = state.live;
  const step = awaitedStep(state);
  if (spin)
    return step.kind === 'turn' && isComputers(state, step)
      ? SPIN_MS.least + random(SPIN_MS.spread)
      : undefined;
  if (step.kind === 'move') return MOVE_MS;
  if (step.kind === 'buzz')
    return isClockRunning(state) && eagerComputers(state).length > 0
      ? BUZZ_MS.least + random(BUZZ_MS.spread)
      : undefined;
  if (!isComputers(state, step)) return undefined;
  if (step.kind === 'judge') return THINK_MS * 3;
  if (!dwell || step.kind !== 'turn') return THINK_MS;
  return Math.max(0, (timers.dwell ?? 0) - now) + (isWhammy(dwell) ? WHAMMY_MS - DWELL_MS : THINK_MS / 2);
}

function buzzAsComputer(state: WhammyState, context: WhammyContext): void {
  // The host may have taken over the computer's seat in the meantime.
  if (eagerComputers(state).length === 0) return;
  const player = pick(context.random, eagerComputers(state));
  officiate(state, context, () => {
    lightUp(state, player, context);
    context.describe(`${nameOf(state, player)} buzzes`);
  });
}

function actByItself(state: WhammyState, context: WhammyContext): void {
  if (state.live.spin) return stopAndResolve(state, context);
  const step = refereeStep(state);
  if (step.kind === 'buzz') return buzzAsComputer(state, context);
  takeNext(state, context, step);
  if (step.kind === 'move') keepKeysWaiting(state, REACTION_MS, context);
}

function timeUp(state: WhammyState, context: WhammyContext): void {
  context.emit({ type: 'time.up' });
  if (state.mode !== 'referee' || refereeStep(state).kind !== 'buzz') return;
  officiate(state, context, () => nobodyBuzzed(state, context));
  keepKeysWaiting(state, REACTION_MS, context);
}

export const TIMING: Timing<WhammyState> = {
  clock: { limitMs: buzzMs, warnSeconds: 0, timeUp },
  auto: { delayMs, take: actByItself, resumes: true },
  timers: { jump, change: changeSlides, dwell: ({ live }) => void (live.dwell = null) },
};
