import { at, range } from '../../../lists';
import { formatMoney, plural } from '../../../kit/money';
import { SLIDES_PER_SQUARE, SQUARE_COUNT } from './ring';
import { prizeName, spinsOf, type BoardSlide, type Prize } from './slides';
import type { Round, WhammyState } from '../state';

/** Where a slide is: a square from 1, and which of its three from 0. */
export interface Place {
  square: number;
  slot: number;
}

export const SQUARE_NUMBERS = range(SQUARE_COUNT).map((index) => index + 1);

export function placesIn(square: number): Place[] {
  return range(SLIDES_PER_SQUARE).map((slot) => ({ square, slot }));
}

export const ALL_PLACES = SQUARE_NUMBERS.flatMap(placesIn);

export function slideAt(state: WhammyState, { square, slot }: Place): BoardSlide {
  return at(at(state.squares, square - 1).slides, slot);
}

/** The place that a square shows just now, spinning or not. */
export function shownIn(state: WhammyState, square: number): Place {
  return { square, slot: state.live.spin?.showing[square - 1] ?? at(state.squares, square - 1).showing };
}

export function litPlace(state: WhammyState): Place {
  return shownIn(state, state.live.spin?.pointer ?? state.pointer);
}

export function litSlide(state: WhammyState): BoardSlide {
  return slideAt(state, litPlace(state));
}

export function describeSlide(slide: BoardSlide): string {
  if (slide.prize) return `${prizeName(slide.prize)} (${formatMoney(slide.value)})`;
  // The number in WHAMMY-1 is only a pose, and would be read as "lose one".
  if (slide.kind === 'whammy') return 'WHAMMY';
  const spins = spinsOf(slide);
  return spins === undefined ? slide.caption.toUpperCase() : plural(spins, 'spin');
}

function samePrize(a: Prize, b: Prize): boolean {
  return a.value === b.value && prizeName(a) === prizeName(b);
}

/** The next prize in file order that isn't on the board, or just the next if they all are. */
function drawPrize(state: WhammyState): Prize {
  const { items } = state.prizeFiles[state.round === 3 ? 3 : 1];
  const onBoard = ALL_PLACES.map((place) => slideAt(state, place).prize).filter(
    (prize) => prize !== undefined,
  );
  const order = range(items.length).map((offset) => (state.nextPrize + offset) % items.length);
  const index =
    order.find((each) => !onBoard.some((prize) => samePrize(prize, at(items, each)))) ?? at(order, 0);
  state.nextPrize = (index + 1) % items.length;
  return at(items, index);
}

export function dealPrize(state: WhammyState, place: Place): void {
  const prize = drawPrize(state);
  Object.assign(slideAt(state, place), { prize, value: prize.value });
}

/** Puts a copy of a slide on the board, and deals it a prize if it needs one. */
export function putSlide(state: WhammyState, place: Place, slide: BoardSlide): void {
  at(state.squares, place.square - 1).slides[place.slot] = { ...slide };
  if (slide.kind === 'prize' && !slide.prize) dealPrize(state, place);
}

export function dealAllPrizes(state: WhammyState): void {
  const places = ALL_PLACES.filter((place) => slideAt(state, place).kind === 'prize');
  state.nextPrize = 0;
  for (const place of places) delete slideAt(state, place).prize;
  for (const { slide } of state.replaced) delete slide.prize;
  for (const place of places) dealPrize(state, place);
}

/** Ends the displays that belong to one resting board. */
export function clearBoardDisplays({ display, mode }: WhammyState): void {
  display.allWhammies = false;
  display.prizesLit = false;
  if (display.centre.kind === 'slide' || display.centre.kind === 'value')
    display.centre = { kind: mode === 'referee' ? 'auto' : 'logo' };
}

export function loadBoard(state: WhammyState, round: Round): void {
  const { items } = state.boards[round];
  state.round = round;
  state.squares = range(SQUARE_COUNT).map((index) => ({
    showing: 0,
    slides: items
      .slice(index * SLIDES_PER_SQUARE, (index + 1) * SLIDES_PER_SQUARE)
      .map((slide) => ({ ...slide })),
  }));
  state.replaced = [];
  state.landed = false;
  dealAllPrizes(state);
  clearBoardDisplays(state);
}

export function pointAt(state: WhammyState, square: number): void {
  state.pointer = square;
  state.landed = true;
  state.currentValue = litSlide(state).value;
}
