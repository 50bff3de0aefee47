export const SQUARE_COUNT = 18;
export const SLIDES_PER_SQUARE = 3;
export const SLIDE_COUNT = SQUARE_COUNT * SLIDES_PER_SQUARE;

/** Top centre, where the biggest amounts live. */
export const BIG_BUCKS_SQUARE = 3;

/** The square so many steps clockwise. Squares count from 1. */
export function stepRound(square: number, steps: number): number {
  return ((((square - 1 + steps) % SQUARE_COUNT) + SQUARE_COUNT) % SQUARE_COUNT) + 1;
}
