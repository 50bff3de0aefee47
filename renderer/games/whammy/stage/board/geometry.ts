export const SQUARE_WIDTH = 360;
export const SQUARE_HEIGHT = 164;

const COLUMNS = 5;
const ROWS = 6;
const PITCH = { x: 376, y: 176 };
const MARGIN = { x: 28, y: 18 };

/** Clockwise from the top left corner, which puts square 3 at the top centre. */
export function cellOf(square: number): [column: number, row: number] {
  const [right, bottom] = [COLUMNS - 1, ROWS - 1];
  const step = square - 1;
  if (step <= right) return [step, 0];
  if (step <= right + bottom) return [right, step - right];
  if (step <= 2 * right + bottom) return [2 * right + bottom - step, bottom];
  return [0, 2 * (right + bottom) - step];
}

export function cornerOf(square: number): { x: number; y: number } {
  const [column, row] = cellOf(square);
  return { x: MARGIN.x + column * PITCH.x, y: MARGIN.y + row * PITCH.y };
}

/** The direction from one square to another, in degrees clockwise from pointing right. */
export function headingBetween(from: number, to: number): number {
  const [start, end] = [cornerOf(from), cornerOf(to)];
  return (Math.atan2(end.y - start.y, end.x - start.x) * 180) / Math.PI;
}
