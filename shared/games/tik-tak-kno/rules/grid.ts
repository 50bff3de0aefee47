import { range } from 'es-toolkit';

export type Mark = 'X' | 'O';
export type Owners = readonly (Mark | null)[];

export const MARKS = ['X', 'O'] as const;
/** Squares count from 1, by rows. */
export const SQUARES = range(9).map((index) => index + 1);
export const CENTRE = 5;
export const WILD = '?????????';

export const LINES: readonly (readonly [number, number, number])[] = [
  [1, 2, 3],
  [4, 5, 6],
  [7, 8, 9],
  [1, 4, 7],
  [2, 5, 8],
  [3, 6, 9],
  [1, 5, 9],
  [3, 5, 7],
];

export const markOf = (player: number): Mark => (player === 1 ? 'X' : 'O');
export const otherThan = (player: number): number => 3 - player;
export const rowOf = (square: number): number => Math.floor((square - 1) / 3);
export const columnOf = (square: number): number => (square - 1) % 3;

export function freeIn(owners: Owners): number[] {
  return SQUARES.filter((square) => owners[square - 1] === null);
}

export function linesOf(owners: Owners, mark: Mark): (typeof LINES)[number][] {
  return LINES.filter((line) => line.every((square) => owners[square - 1] === mark));
}

export function completesLine(owners: Owners, square: number, mark: Mark): boolean {
  return linesOf(owners.with(square - 1, mark), mark).length > 0;
}

/** The highlight stops at an edge. */
export function stepFrom(square: number, across: number, down: number): number {
  const within = (place: number): number => Math.max(0, Math.min(2, place));
  return 3 * within(rowOf(square) + down) + within(columnOf(square) + across) + 1;
}
