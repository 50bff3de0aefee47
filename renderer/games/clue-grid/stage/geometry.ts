import { game } from '../view';

/** The wall of screens, which a clue also fills. */
export const WALL = { left: 44, top: 40, width: 1832, height: 822 };
export const GAP = 10;

const HEAD_HEIGHT = 142;

/** A board of any size fills the wall. */
export function gridShape(): { width: number; head: number; height: number } {
  const { categories } = game();
  const rows = Math.max(1, ...categories.map(({ clues }) => clues.length));
  const width = (WALL.width + GAP) / Math.max(1, categories.length) - GAP;
  return {
    width,
    head: HEAD_HEIGHT,
    height: (WALL.height - HEAD_HEIGHT) / rows - GAP,
  };
}

/** The transform that shrinks the wall into one square. `category` and `row` count from 0. */
export function intoSquare({ category, row }: { category: number; row: number }): string {
  const { width, head, height } = gridShape();
  const [x, y] = [category * (width + GAP), head + GAP + row * (height + GAP)];
  return `translate(${x}px, ${y}px) scale(${width / WALL.width}, ${height / WALL.height})`;
}

/** The colour of a category and its clues. `category` counts from 0. */
export function colorOf(category: number): string {
  return `var(--answer-${category + 1})`;
}
