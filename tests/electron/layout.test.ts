import { expect, test } from 'vitest';
import { layOut } from '../../electron/windows/layout';

const display = (x, width = 1920, height = 1080) => ({
  bounds: { x, y: 0, width, height },
  workArea: { x, y: 0, width, height: height - 40 },
});
const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

test('on one full-HD display, the four windows lie side by side', () => {
  const { program: _program, ...four } = layOut(display(0), []);
  const boxes = Object.values(four).map(({ bounds }) => bounds);
  expect(boxes.filter((a) => boxes.some((b) => a !== b && overlap(a, b)))).toEqual([]);
  expect(boxes.every(({ x, y, width, height }) => x + width <= 1920 && y + height <= 1040)).toBe(true);
  expect(four.console.bounds.width).toBeGreaterThanOrEqual(1366);
});

test('on a small laptop the console has the whole width', () => {
  expect(layOut(display(0, 1366, 768), []).console.bounds.width).toBe(1366);
});

test('further displays take the board and then the scoreboard, left to right', () => {
  expect(layOut(display(0), [display(3840), display(1920)])).toMatchObject({
    board: { style: 'full-screen', bounds: { x: 1920 } },
    scoreboard: { style: 'full-screen', bounds: { x: 3840 } },
    monitor: { style: 'window' },
  });
});
