import type { Assignments, DisplayFacts, Rectangle } from '@shared/protocol/displays';
import { uniq } from 'es-toolkit';
import { isWindowName, screenOf, SCREENS, type WindowName } from '@shared/protocol/outputs';

export interface Placement {
  bounds: Rectangle;
  style: 'window' | 'borderless' | 'full-screen';
}

const CONSOLE_WIDTH = 1366;
const SMALLEST_OUTPUT_WIDTH = 400;
/** Room for the title bar that the desktop adds. */
const TITLE_BAR = 32;
const BY_IMPORTANCE: readonly WindowName[] = ['board', 'scoreboard', 'monitor'];

function columnWidth(area: Rectangle): number {
  const tallest = Math.floor(area.height / BY_IMPORTANCE.length) - TITLE_BAR;
  return Math.min(
    Math.max(area.width - CONSOLE_WIDTH, SMALLEST_OUTPUT_WIDTH),
    Math.floor((tallest * 16) / 9),
  );
}

/** Leaves room for the column of outputs, if both fit. */
export function placeConsole(area: Rectangle, besideOutputs: boolean): Placement {
  const rest = area.width - columnWidth(area);
  const width = besideOutputs && rest >= CONSOLE_WIDTH ? rest : area.width;
  return {
    style: 'window',
    bounds: { x: area.x, y: area.y + TITLE_BAR, width, height: area.height - TITLE_BAR },
  };
}

/** An ordinary 16:9 window, in a column down the right-hand side of the console's display. */
export function placeInColumn(output: WindowName, area: Rectangle): Placement {
  const width = columnWidth(area);
  const height = Math.round((width * 9) / 16);
  const row = BY_IMPORTANCE.indexOf(output);
  const y = row < 0 ? area.height - height : TITLE_BAR + row * (height + TITLE_BAR);
  return { style: 'window', bounds: { x: area.x + area.width - width, y: area.y + y, width, height } };
}

/** Without any that come twice, in the order of the list of screens. */
export function inOrder(names: readonly string[]): WindowName[] {
  const rankOf = (name: WindowName): number =>
    100 * SCREENS.indexOf(screenOf(name)) + Number(name.split('#')[1] ?? 1);
  return uniq(names)
    .filter(isWindowName)
    .toSorted((a, b) => rankOf(a) - rankOf(b));
}

export function leftToRight<T extends DisplayFacts>(displays: readonly T[]): T[] {
  return displays.toSorted((a, b) => a.bounds.x - b.bounds.x || a.bounds.y - b.bounds.y);
}

const sameBounds = (a: Rectangle, b: Rectangle): boolean =>
  a.x === b.x && a.y === b.y && a.width === b.width && a.height === b.height;

/** From the surest way of knowing a display again to the least. */
const TESTS: readonly ((wanted: DisplayFacts, display: DisplayFacts) => boolean)[] = [
  (wanted, display) => wanted.id === display.id && wanted.label === display.label,
  (wanted, display) =>
    wanted.label !== '' && wanted.label === display.label && sameBounds(wanted.bounds, display.bounds),
  (wanted, display) => wanted.label !== '' && wanted.label === display.label,
  (wanted, display) => sameBounds(wanted.bounds, display.bounds),
];

/**
 * The connected display of each assignment. A guess never takes a display that a surer match has, nor the
 * console's: when a cable is pulled, the others slide into its place.
 */
export function matchDisplays(
  assignments: Assignments,
  displays: readonly DisplayFacts[],
  consoleId: number,
): Map<WindowName, DisplayFacts> {
  const matches = new Map<WindowName, DisplayFacts>();
  const owners = new Map<number, number>();
  TESTS.forEach((test, rank) => {
    for (const output of inOrder(Object.keys(assignments))) {
      const wanted = assignments[output]?.display;
      if (!wanted || matches.has(output)) continue;
      const wasConsoles = wanted.bounds.x === 0 && wanted.bounds.y === 0;
      const isFree = ({ id }: DisplayFacts): boolean =>
        (owners.get(id) ?? wanted.id) === wanted.id && (rank === 0 || wasConsoles || id !== consoleId);
      const found = displays.find((display) => isFree(display) && test(wanted, display));
      if (!found) continue;
      matches.set(output, found);
      owners.set(found.id, wanted.id);
    }
  });
  return matches;
}

/** Gives spare displays, left to right, to the outputs that the host hasn't decided on. */
export function assignSpare(
  assignments: Assignments,
  displays: readonly DisplayFacts[],
  consoleId: number,
): Assignments {
  const taken = new Set([
    consoleId,
    ...[...matchDisplays(assignments, displays, consoleId).values()].map(({ id }) => id),
  ]);
  const spare = leftToRight(displays).filter(({ id }) => !taken.has(id));
  const undecided = BY_IMPORTANCE.filter((output) => assignments[output] === undefined);
  const added = undecided.flatMap((output, index) =>
    spare[index] ? [[output, { display: spare[index], size: null }] as const] : [],
  );
  return added.length === 0 ? assignments : { ...assignments, ...Object.fromEntries(added) };
}

/** Whether the user has moved a window. The desktop itself nudges one, by as much as its frame. */
export function isElsewhere(placed: Rectangle, now: Rectangle): boolean {
  return (['x', 'y', 'width', 'height'] as const).some(
    (side) => Math.abs(now[side] - placed[side]) > TITLE_BAR,
  );
}

/** The host gives a wall's size in its pixels, and windows are placed in points. */
export function inPoints(
  { width, height }: Pick<Rectangle, 'width' | 'height'>,
  scale: number,
): Pick<Rectangle, 'width' | 'height'> {
  return { width: Math.round(width / scale), height: Math.round(height / scale) };
}
