import { type Args, isSameCall } from '../call';
import type { Show } from '../engine/show';
import type { Lead } from '../evening/order/lead';
import type { BoundCommand } from '../input/bound-command';
import { STEADY_MS } from '../input/step-watch';
import type { Choice } from '../kit/step';

const ITEM_CHANGES = new Set(['order.next', 'order.previous']);

/** A press that would take the step. */
export interface Press {
  /** It came from a key or a click, and not from a script. */
  byHand: boolean;
  /** It is the command `go`. */
  isGo: boolean;
}

/**
 * The one rule against doubled and late presses: once a step has been taken, the next waits a moment before GO, Enter
 * or Next can take it. A script that means two steps can send the game's own commands, since only its `go` waits.
 * The guard outlasts a show, since a press can start the next.
 */
export class StepGuard {
  #takenAt = -Infinity;
  #goneAt = -Infinity;

  /** `press` is missing when a player took the step. That counts too, since the host may have been about to press. */
  noteTaken(now: number, press?: Press): void {
    if (!press || press.byHand || press.isGo) this.#takenAt = now;
    if (press?.isGo) this.#goneAt = now;
  }

  stops(now: number, press: Press | undefined): boolean {
    if (!press) return false;
    const { byHand, isGo } = press;
    return (byHand && now - this.#takenAt < STEADY_MS) || (isGo && now - this.#goneAt < STEADY_MS);
  }
}

/** Describes a press for the guard, or returns undefined if the command isn't guarded. Enter is not guarded in manual mode. */
export function pressOf(
  { game, state, step }: Show,
  { id, actions }: BoundCommand,
  args: Args,
  byHand: boolean,
): Press | undefined {
  const isGuarded = step.choices.some(({ guarded, call }) => guarded && isSameCall(call, { id, args }));
  const isEnter = actions.some(({ go }) => go) && !game.modes[state.mode]?.isManual;
  return id === 'go' || isEnter || isGuarded || ITEM_CHANGES.has(id)
    ? { byHand, isGo: id === 'go' }
    : undefined;
}

/** A rule can make a surprising step wait for longer, and the running order never cuts a winner's moment short. */
export function isStepTooNew(
  { state, step, now, stepBeganAt }: Show,
  { id, actions }: BoundCommand,
  args: Args,
  lead: Lead | undefined,
): boolean {
  const takes = ({ call, aside }: Choice): boolean => !aside && isSameCall(call, { id, args });
  return (
    (id === 'go' && lead !== undefined && now - stepBeganAt < STEADY_MS) ||
    (now < state.live.keysWaitUntil && (actions.some(({ go }) => go) || step.choices.some(takes)))
  );
}
