export const SQUARE_COUNT = 18;
export const SLIDES_PER_SQUARE = 3;
export const SLIDE_COUNT = SQUARE_COUNT * SLIDES_PER_SQUARE;

/** The square that is `steps` clockwise from `square`. Squares count from 1. */
export function stepRound(square: number, steps: number): number {
  return ((((square - 1 + steps) % SQUARE_COUNT) + SQUARE_COUNT) % SQUARE_COUNT) + 1;
}

/** The layout of the board's squares, which are numbered clockwise from the top left. */
export interface Ring {
  columns: number;
  rows: number;
  /** The square that holds the top values. */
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

/** The square at the other end of the same row or column. For a corner, it is the opposite corner. */
export function acrossFrom(ring: Ring, square: number): number {
  if (cornersOf(ring).includes(square)) return stepRound(square, SQUARE_COUNT / 2);
  const [column] = cellOf(ring, square);
  const isUpright = column === 0 || column === ring.columns - 1;
  // A square's number and its mirror image's have a constant sum round the ring, the same as that of two mirrored corners.
  return stepRound(1 + (isUpright ? ring.columns : ring.columns + SQUARE_COUNT / 2), -square);
}
