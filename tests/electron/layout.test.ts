import { expect, test } from 'vitest';
import { assignSpare, matchDisplays, placeConsole, placeInColumn } from '../../electron/windows/layout';

const area = (x, width = 1920, height = 1040) => ({ x, y: 0, width, height });
const display = (id, label, x) => ({ id, label, bounds: area(x) });
const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

const laptop = display(1, 'Built-in', 0);
const projector = display(2, 'Projector', 1920);
const television = display(3, 'TV', 3840);

function matched(wanted, connected) {
  const assignments = Object.fromEntries(
    Object.entries(wanted).map(([output, each]) => [output, { display: each, size: null }]),
  );
  return Object.fromEntries(
    [...matchDisplays(assignments, connected, connected[0].id)].map(([output, { id }]) => [output, id]),
  );
}

test('on one full-HD display, the four windows lie side by side', () => {
  const boxes = [
    placeConsole(area(0), true),
    ...(['board', 'scoreboard', 'monitor'] as const).map((output) => placeInColumn(output, area(0))),
  ].map(({ bounds }) => bounds);
  expect(boxes.filter((a) => boxes.some((b) => a !== b && overlap(a, b)))).toEqual([]);
  expect(boxes.every(({ x, y, width, height }) => x + width <= 1920 && y + height <= 1040)).toBe(true);
  expect(boxes[0]?.width).toBeGreaterThanOrEqual(1366);
});

test('on a small laptop the console has the whole width', () => {
  expect(placeConsole(area(0, 1366, 728), true).bounds.width).toBe(1366);
});

test('spare displays take the board and then the scoreboard, unless the host has decided otherwise', () => {
  expect(assignSpare({}, [laptop, television, projector], 1)).toEqual({
    board: { display: projector, size: null },
    scoreboard: { display: television, size: null },
  });
  expect(assignSpare({ board: null }, [laptop, projector], 1)).toEqual({
    board: null,
    scoreboard: { display: projector, size: null },
  });
});

test('a display is known again by id, then by label, then by bounds', () => {
  expect(
    matched({ board: projector }, [laptop, display(9, 'Projector', 1920), display(2, 'Projector', 3840)]),
  ).toEqual({ board: 2 });
  expect(
    matched({ board: projector }, [laptop, display(8, 'TV', 1920), display(9, 'Projector', 3840)]),
  ).toEqual({ board: 9 });
  expect(matched({ board: projector }, [laptop, display(9, '', 1920)])).toEqual({ board: 9 });
});

test("a display that slides into a missing one's place keeps its own output", () => {
  expect(matched({ board: projector, scoreboard: television }, [laptop, display(3, 'TV', 1920)])).toEqual({
    scoreboard: 3,
  });
});

test("a twin of the console's display is not mistaken for it, and two outputs can share one", () => {
  expect(matched({ board: display(2, 'Built-in', 1920) }, [laptop])).toEqual({});
  expect(matched({ board: projector, program: projector }, [laptop, display(9, 'Projector', 1920)])).toEqual({
    board: 9,
    program: 9,
  });
});
