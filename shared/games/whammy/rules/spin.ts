import { cancelTimer, setTimer } from '../../../kit/clock';
import { at } from '../../../lists';
import { pick, type Random } from '../../../random';
import { refuse } from '../../../refusal';
import type { WhammyContext } from '../events';
import type { Spin, WhammyState } from '../state';
import { ALL_PLACES, clearBoardDisplays, describeSlide, litSlide, pointAt, restock, slideAt } from './board';
import { SLIDES_PER_SQUARE, SQUARE_COUNT, stepRound } from './ring';
import { kindOf } from './rounds';
import type { SlideKind } from './slides';

/** Milliseconds between jumps, for increments 1 to 9. */
const JUMP_MS = [640, 500, 400, 315, 250, 200, 160, 125, 100];
/** Each slide changes this often, whether all go together or in groups. */
const CHANGE_MS = 1020;
const GROUPS = 3;

/** Each pattern visits every square once, and no pattern begins on a square where one ends. */
export const PATTERNS = [
  [2, 12, 1, 9, 4, 15, 7, 17, 11, 5, 14, 8, 3, 16, 10, 18, 6, 13],
  [5, 16, 9, 2, 14, 6, 11, 1, 8, 18, 4, 13, 7, 15, 3, 12, 17, 10],
  [11, 3, 17, 8, 13, 1, 6, 16, 2, 10, 15, 4, 9, 18, 12, 5, 14, 7],
  [14, 6, 18, 10, 3, 8, 16, 5, 12, 2, 7, 17, 13, 4, 11, 15, 9, 1],
  [9, 15, 2, 7, 12, 18, 4, 10, 14, 3, 17, 6, 1, 11, 8, 13, 5, 16],
];
export const BEATABLE = 'the light follows fixed patterns, so the board can be beaten';

function spinOf(state: WhammyState): Spin {
  return state.live.spin ?? refuse('The board is not spinning.');
}

function followPattern(spin: Spin, random: Random): void {
  const squares = spin.pattern?.length
    ? spin.pattern
    : pick(
        random,
        PATTERNS.filter(([first]) => first !== spin.pointer),
      );
  spin.pointer = at(squares, 0);
  spin.pattern = squares.slice(1);
}

/** Each jump is chosen only when it happens, so there is nothing to learn or leak, unless the host wants patterns. */
export function jump(state: WhammyState, context: WhammyContext): void {
  const spin = spinOf(state);
  if (state.options.patterns) followPattern(spin, context.random);
  else spin.pointer = stepRound(spin.pointer, 1 + context.random(SQUARE_COUNT - 1));
  setTimer(state, 'jump', at(JUMP_MS, state.settings.increment - 1), context);
}

function changesInGroups(state: WhammyState): boolean {
  return kindOf(state) === 'spins' && !state.changeAllAtOnce;
}

function changeInterval(state: WhammyState): number {
  return changesInGroups(state) ? CHANGE_MS / GROUPS : CHANGE_MS;
}

function otherSlot(slot: number, random: Random): number {
  return (slot + 1 + random(SLIDES_PER_SQUARE - 1)) % SLIDES_PER_SQUARE;
}

export function changeSlides(state: WhammyState, context: WhammyContext): void {
  const spin = spinOf(state);
  if (state.options.stillSlides) refuse("In this game the slides don't change during a spin.");
  const { group } = spin;
  const grouped = changesInGroups(state);
  spin.showing = spin.showing.map((slot, index) =>
    grouped && index % GROUPS !== group ? slot : otherSlot(slot, context.random),
  );
  spin.group = (group + 1) % GROUPS;
  setTimer(state, 'change', changeInterval(state), context);
}

/** With still slides, each square changes once as the spin starts, and only if its slides differ. */
function turnOnce(state: WhammyState, random: Random): void {
  spinOf(state).showing = state.squares.map(({ slides, showing }) =>
    new Set(slides.map(({ caption, value, prize }) => (prize ? caption : caption + value))).size > 1
      ? random(SLIDES_PER_SQUARE)
      : showing,
  );
}

export function startSpin(state: WhammyState, context: WhammyContext, double = false): void {
  state.live.dwell = null;
  delete state.live.struck;
  restock(state);
  state.live.spin = {
    pointer: state.pointer,
    showing: state.squares.map(({ showing }) => showing),

    group: context.random(GROUPS),
    player: null,
    double,
    cut: state.mode === 'referee',
  };
  // Move the light and change the slides at once, so that a quick stop can't rely on what the resting board showed.
  jump(state, context);
  if (state.options.stillSlides) turnOnce(state, context.random);
  else changeSlides(state, context);
  context.emit({ type: 'spin.started' });
}

export function announceHit(state: WhammyState, context: WhammyContext): void {
  const { kind, value } = litSlide(state);
  context.emit({ type: 'slide.hit', square: state.pointer, kind, value });
}

/** Freezes the light and the slides where they are. No chance is involved: the lit slide is the one that is hit. */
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

/** Puts the light on a slide of this kind, turning a square to one if none is showing. The caller must then stop the spin. */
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

/** A spin switches the Program output to the board, unless the host cuts away. */
export function cameraOf({ live, display }: WhammyState): WhammyState['display']['camera'] {
  return live.spin?.cut ? 'board' : display.camera;
}
