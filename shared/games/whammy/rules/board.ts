import { range } from 'es-toolkit';
import { dollarCaption, formatMoney, plural } from '../../../kit/money';
import { at } from '../../../lists';
import type { WhammyState } from '../state';
import { bonusBoard, topOfStage } from './bonus-board';
import { SLIDES_PER_SQUARE, SQUARE_COUNT } from './ring';
import { boardOf, prizesOf, roundOf } from './rounds';
import { ringOf } from './shows';
import { amountOn } from './slide-words';
import { type BoardSlide, makeSlide, type Prize, prizeName, type Slide, spinsOf } from './slides';
import { leftOf, listedPrizes } from './stock';

/** A slide's position: its square, from 1, and its slot among that square's three slides, from 0. */
export interface Place {
  square: number;
  slot: number;
}

const CASH_WITHOUT_ANY = 100;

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
  if (slide.prize) return prizeName(slide.prize) + (slide.value > 0 ? ` (${formatMoney(slide.value)})` : '');
  if (slide.kind === 'cash' && slide.caption === dollarCaption(slide.value)) return formatMoney(slide.value);
  if (slide.kind === 'cash')
    return slide.caption.toUpperCase().replace(/^[^+/]*[^+/ ]/, () => amountOn(slide));
  // The number in WHAMMY-1 is only a pose, and would be read as "lose one".
  if (slide.kind === 'whammy') return /devil/i.test(slide.caption) ? 'DEVIL' : 'WHAMMY';
  const spins = spinsOf(slide);
  return spins === undefined ? slide.caption.toUpperCase() : plural(spins, 'spin');
}

function samePrize(a: Prize, b: Prize): boolean {
  return a.value === b.value && prizeName(a) === prizeName(b);
}

function prizesOfRound(state: WhammyState): Prize[] {
  return state.prizeFiles[prizesOf(roundOf(state))].items;
}

/** The next prize in stock, in file order, that isn't on the board, or just the next if they all are. */
function drawPrize(state: WhammyState): Prize | undefined {
  const items = prizesOfRound(state);
  const onBoard = ALL_PLACES.map((place) => slideAt(state, place).prize).filter(
    (prize) => prize !== undefined,
  );
  const order = range(items.length).map((offset) => (state.nextPrize + offset) % items.length);
  const isInStock = (index: number): boolean => leftOf(state, at(items, index)) > 0;
  const index =
    order.find((each) => isInStock(each) && !onBoard.some((prize) => samePrize(prize, at(items, each)))) ??
    order.find(isInStock);
  if (index === undefined) return undefined;
  state.nextPrize = (index + 1) % items.length;
  return at(items, index);
}

export function lowestCash(state: WhammyState): Slide {
  const amounts = ALL_PLACES.map((place) => slideAt(state, place)).flatMap(({ kind, value }) =>
    kind === 'cash' ? value : [],
  );
  const value = amounts.length > 0 ? Math.min(...amounts) : CASH_WITHOUT_ANY;
  return makeSlide(dollarCaption(value), value);
}

/** Avoids a spread, whose copies each get a different hidden class in V8 and so slow down every loop over the board. */
export const copyOfSlide = (slide: BoardSlide): BoardSlide => Object.assign({}, slide);

/** Deals a prize to a slide. If every prize has run out, the slide becomes cash. */
export function dealPrize(state: WhammyState, place: Place): void {
  const prize = drawPrize(state);
  if (prize) Object.assign(slideAt(state, place), { prize, value: prize.value });
  else putSlide(state, place, { ...lowestCash(state), soldOut: true });
}

/** Takes sold-out prizes off the board, and restores prize slides once there is stock again. */
export function restock(state: WhammyState): void {
  if (listedPrizes(state).every(({ quantity }) => quantity === undefined)) return;
  for (const place of ALL_PLACES) {
    const { prize, soldOut } = slideAt(state, place);
    if (prize && leftOf(state, prize) <= 0) dealPrize(state, place);
    else if (soldOut && prizesOfRound(state).some((each) => leftOf(state, each) > 0))
      putSlide(state, place, makeSlide('PRIZE', 0));
  }
}

/** Puts a copy of a slide on the board, and deals it a prize if it needs one. */
export function putSlide(state: WhammyState, place: Place, slide: BoardSlide): void {
  at(state.squares, place.square - 1).slides[place.slot] = copyOfSlide(slide);
  if (slide.kind === 'prize' && !slide.prize) dealPrize(state, place);
}

export function dealAllPrizes(state: WhammyState): void {
  for (const place of ALL_PLACES)
    if (slideAt(state, place).soldOut) putSlide(state, place, makeSlide('PRIZE', 0));
  const places = ALL_PLACES.filter((place) => slideAt(state, place).kind === 'prize');
  state.nextPrize = 0;
  for (const place of places) delete slideAt(state, place).prize;
  for (const { slide } of state.replaced) delete slide.prize;
  for (const place of places) dealPrize(state, place);
}

/** Clears the displays that apply only while the board is at rest. */
export function clearBoardDisplays({ display, mode }: WhammyState): void {
  display.allWhammies = false;
  display.prizesLit = false;
  if (display.centre.kind === 'slide' || display.centre.kind === 'value')
    display.centre = { kind: mode === 'referee' ? 'auto' : 'logo' };
}

/** Puts up the board of the round or bonus stage that the game is in. */
export function loadBoard(state: WhammyState): void {
  const { bonusGame, options } = state;
  const items = bonusGame
    ? bonusBoard(topOfStage(bonusGame.stage, options), ringOf(state))
    : state.boards[boardOf(roundOf(state))].items;
  state.squares = range(SQUARE_COUNT).map((index) => ({
    showing: 0,
    slides: items.slice(index * SLIDES_PER_SQUARE, (index + 1) * SLIDES_PER_SQUARE).map(copyOfSlide),
  }));
  state.replaced = [];
  state.landed = false;
  dealAllPrizes(state);
  clearBoardDisplays(state);
}

export function pointAt(state: WhammyState, square: number): void {
  state.pointer = square;
  state.landed = true;
  delete state.live.struck;
  state.currentValue = litSlide(state).value;
}

const WRAPPED = makeSlide('PRIZE', 0);

/** A slide as the players and the audience see it, with its prize hidden if prizes are wrapped. */
export function asSeen({ options }: WhammyState, slide: BoardSlide): BoardSlide {
  return options.wrappedPrizes && slide.kind === 'prize' ? WRAPPED : slide;
}
