export const SQUARE_COUNT = 18;
export const SLIDES_PER_SQUARE = 3;
export const SLIDE_COUNT = SQUARE_COUNT * SLIDES_PER_SQUARE;

/** The square so many steps clockwise. Squares count from 1. */
export function stepRound(square: number, steps: number): number {
  return ((((square - 1 + steps) % SQUARE_COUNT) + SQUARE_COUNT) % SQUARE_COUNT) + 1;
}

/** The shape in which the squares stand, numbered clockwise from the top left. */
export interface Ring {
  columns: number;
  rows: number;
  /** The square of the top values. */
  top: number;
}

export function cellOf({ columns, rows }: Ring, square: number): [column: number, row: number] {
  const [right, bottom] = [columns - 1, rows - 1];
  const step = square - 1;
  if (step <= right) return [step, 0];
  if (step <= right + bottom) return [right, step - right];
  if (step <= 2 * right + bottom) return [2 * right + bottom - step, bottom];
  return [0, 2 * (right + bottom) - step];
}

export function cornersOf({ columns }: Ring): number[] {
  return [1, columns, 1 + SQUARE_COUNT / 2, columns + SQUARE_COUNT / 2];
}

/** The square at the other end of its row or column. A corner's is the far corner. */
export function acrossFrom(ring: Ring, square: number): number {
  if (cornersOf(ring).includes(square)) return stepRound(square, SQUARE_COUNT / 2);
  const [column] = cellOf(ring, square);
  const isUpright = column === 0 || column === ring.columns - 1;
  // A reflection swaps two corners, and any square and its image add up to what they do.
  return stepRound(1 + (isUpright ? ring.columns : ring.columns + SQUARE_COUNT / 2), -square);
}
