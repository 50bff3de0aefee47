import type { Output, ScreenName } from '@shared/show/outputs';

export interface Rectangle {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface DisplayArea {
  bounds: Rectangle;
  workArea: Rectangle;
}

export interface Placement {
  bounds: Rectangle;
  style: 'window' | 'full-screen';
}

const CONSOLE_WIDTH = 1366;
const SMALLEST_OUTPUT_WIDTH = 400;
/** Room for the title bar that the desktop adds. */
const TITLE_BAR = 32;
const BY_IMPORTANCE: readonly Output[] = ['board', 'scoreboard', 'monitor'];

/** A column of 16:9 windows down the right-hand side, with the console beside it if both fit. */
function shareDisplay(
  area: Rectangle,
  count: number,
): { console: Rectangle; column: (index: number) => Rectangle } {
  const rows = Math.max(1, count);
  const tallest = Math.floor(area.height / rows) - TITLE_BAR;
  const spare = area.width - CONSOLE_WIDTH;
  const width = Math.min(Math.max(spare, SMALLEST_OUTPUT_WIDTH), Math.floor((tallest * 16) / 9));
  const height = Math.round((width * 9) / 16);
  const fitsBeside = count > 0 && width <= spare;
  return {
    console: {
      x: area.x,
      y: area.y + TITLE_BAR,
      width: area.width - (fitsBeside ? width : 0),
      height: area.height - TITLE_BAR,
    },
    column: (index) => ({
      x: area.x + area.width - width,
      y: area.y + TITLE_BAR + index * (height + TITLE_BAR),
      width,
      height,
    }),
  };
}

/** The console takes the main display. Each further one, left to right, gets an output full screen. */
export function layOut(main: DisplayArea, others: readonly DisplayArea[]): Record<ScreenName, Placement> {
  const spare = others.toSorted((a, b) => a.bounds.x - b.bounds.x || a.bounds.y - b.bounds.y);
  const windowed = BY_IMPORTANCE.slice(spare.length);
  const { console, column } = shareDisplay(main.workArea, windowed.length);
  const place = (output: Output): Placement => {
    const display = spare[BY_IMPORTANCE.indexOf(output)];
    return display
      ? { bounds: display.bounds, style: 'full-screen' }
      : { bounds: column(windowed.indexOf(output)), style: 'window' };
  };
  const { x, y, width, height } = main.workArea;
  return {
    console: { bounds: console, style: 'window' },
    board: place('board'),
    scoreboard: place('scoreboard'),
    monitor: place('monitor'),
    program: {
      bounds: { x: x + width - 640, y: y + height - 360, width: 640, height: 360 },
      style: 'window',
    },
  };
}
