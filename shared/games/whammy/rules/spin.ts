import { cancelTimer, setTimer } from '../../../kit/clock';
import { at } from '../../../lists';
import { pick, type Random } from '../../../random';
import { refuse } from '../../../refusal';
import type { WhammyContext } from '../events';
import type { Spin, WhammyState } from '../state';
import { ALL_PLACES, clearBoardDisplays, describeSlide, litSlide, pointAt, restock, slideAt } from './board';
import { SLIDES_PER_SQUARE, SQUARE_COUNT, stepRound } from './ring';
import type { SlideKind } from './slides';

/** Milliseconds between jumps, for increments 1 to 9. */
const JUMP_MS = [640, 500, 400, 315, 250, 200, 160, 125, 100];
/** Each slide changes this often, whether all go together or in groups. */
const CHANGE_MS = 1020;
const GROUPS = 3;

function spinOf(state: WhammyState): Spin {
  return state.live.spin ?? refuse('The board is not spinning.');
}

/** Each jump is drawn only when it happens, so there is nothing to learn or leak. */
export function jump(state: WhammyState, context: WhammyContext): void {
  const spin = spinOf(state);
  spin.pointer = stepRound(spin.pointer, 1 + context.random(SQUARE_COUNT - 1));
  setTimer(state, 'jump', at(JUMP_MS, state.settings.increment - 1), context);
}

function changesInGroups(state: WhammyState): boolean {
  return state.round === 3 && !state.changeAllAtOnce;
}

function changeInterval(state: WhammyState): number {
  return changesInGroups(state) ? CHANGE_MS / GROUPS : CHANGE_MS;
}

function otherSlot(slot: number, random: Random): number {
  return (slot + 1 + random(SLIDES_PER_SQUARE - 1)) % SLIDES_PER_SQUARE;
}

export function changeSlides(state: WhammyState, context: WhammyContext): void {
  const spin = spinOf(state);
  const { group } = spin;
  const grouped = changesInGroups(state);
  spin.showing = spin.showing.map((slot, index) =>
    grouped && index % GROUPS !== group ? slot : otherSlot(slot, context.random),
  );
  spin.group = (group + 1) % GROUPS;
  setTimer(state, 'change', changeInterval(state), context);
}

export function startSpin(state: WhammyState, context: WhammyContext, double = false): void {
  state.live.dwell = null;
  restock(state);
  state.live.spin = {
    pointer: state.pointer,
    showing: state.squares.map(({ showing }) => showing),

    group: context.random(GROUPS),
    player: null,
    double,
    cut: state.mode === 'referee',
  };
  // Both at once, so that a quick stop can't count on what the resting board showed.
  jump(state, context);
  changeSlides(state, context);
  context.emit({ type: 'spin.started' });
}

export function announceHit(state: WhammyState, context: WhammyContext): void {
  const { kind, value } = litSlide(state);
  context.emit({ type: 'slide.hit', square: state.pointer, kind, value });
}

/** Freezes the light and the slides as they stand. It draws nothing: what is lit is what is hit. */
export function stopSpin(state: WhammyState, context: WhammyContext): void {
  const { pointer, showing } = spinOf(state);
  state.squares.forEach((square, index) => (square.showing = at(showing, index)));
  state.live.spin = null;
  cancelTimer(state, 'jump');
  cancelTimer(state, 'change');
  pointAt(state, pointer);
  clearBoardDisplays(state);
  context.emit({ type: 'spin.stopped', square: pointer });
  announceHit(state, context);
  context.describe(`Stop on ${describeSlide(litSlide(state))}`);
}

/** Puts the light on a slide of one kind, turning a square to it if none shows. A stop must follow. */
export function steerOnto(state: WhammyState, kind: SlideKind, name: string, context: WhammyContext): void {
  if (state.settings.fairPlay) refuse('Fair play is on, so a stop cannot be forced.');
  const spin = spinOf(state);
  const matches = ALL_PLACES.filter((place) => slideAt(state, place).kind === kind);
  if (matches.length === 0) refuse(`This board has no ${name}, so the spin goes on.`);
  const showing = matches.filter(({ square, slot }) => spin.showing[square - 1] === slot);
  const { square, slot } = pick(context.random, showing.length > 0 ? showing : matches);
  spin.pointer = square;
  spin.showing[square - 1] = slot;
  context.markForced();
}
