import { minBy } from 'es-toolkit';
import { at } from '../../../../lists';
import { destinationsOf } from '../moves';
import { ringOf, type ShowId } from '../shows';
import { type BoardSlide, isWhammy, scoreAfter, spinsOf } from '../slides';

/** The board as a contestant sees it. */
export interface Seen {
  show: ShowId;
  squares: readonly { showing: number; slides: readonly BoardSlide[] }[];
}

/** A contestant's estimate of what slides with no amount are worth. */
const GUESS = { prize: 2000, key: 3000, spin: 1000 };

export const WHAMMY_WORTH = -1e9;

export function worthOf(slide: BoardSlide, bank: number): number {
  const { kind, value } = slide;
  if (kind === 'prize' || kind === 'pick-a-prize' || scoreAfter(kind, 0, 0) !== undefined) return GUESS.prize;
  if (kind === 'key') return GUESS.key;
  if (kind === 'big-bank') return bank / 2;
  return kind === 'spins' ? GUESS.spin * (spinsOf(slide) ?? 0) : value;
}

function worthOfSquare(seen: Seen, bank: number, square: number, path: readonly number[]): number {
  if (path.includes(square)) return 0;
  const { slides, showing } = at(seen.squares, square - 1);
  const slide = at(slides, showing);
  if (isWhammy(slide)) return WHAMMY_WORTH;
  const onward = destinationsOf(slide, square, ringOf(seen)).map((next) =>
    worthOfSquare(seen, bank, next, [...path, square]),
  );
  return onward.length > 0 ? Math.max(...onward) : worthOf(slide, bank);
}

export function betterSide(
  seen: Seen,
  bank: number,
  sides: number[],
  path: readonly number[],
): number | undefined {
  return minBy(sides, (square) => -worthOfSquare(seen, bank, square, path));
}
