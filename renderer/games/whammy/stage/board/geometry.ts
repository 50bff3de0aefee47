import { cellOf, type Ring } from '@shared/games/whammy/rules/ring';
import { ringOf } from '@shared/games/whammy/rules/shows';
import { vars } from '../../../../stage/classes';
import { whammy } from '../../view';

const FRAME = { width: 1920, height: 1080 };
const BEZEL = 11;

export interface Shape {
  ring: Ring;
  width: number;
  height: number;
  /** True if the squares are nearly as tall as they are wide, so a slide's picture goes above its words. */
  isBoxy: boolean;
  pitch: { x: number; y: number };
}

const WIDE = { width: 360, height: 164, isBoxy: false, pitch: { x: 376, y: 176 } };
const BOXY = { width: 300, height: 198, isBoxy: true, pitch: { x: 314, y: 212 } };

/** The shape of the running show's board. */
export function shape(): Shape {
  const ring = ringOf(whammy());
  return { ring, ...(ring.columns > ring.rows ? BOXY : WIDE) };
}

/** CSS variables for any element that holds squares or slides. */
export function shapeVariables(): React.CSSProperties {
  const { width, height } = shape();
  return vars({
    'square-width': `${width}px`,
    'square-height': `${height}px`,
    'slide-width': `${width - 2 * BEZEL}px`,
    'slide-height': `${height - 2 * BEZEL}px`,
  });
}

export function cornerOf(square: number): { x: number; y: number } {
  const { ring, width, height, pitch } = shape();
  const [column, row] = cellOf(ring, square);
  return {
    x: (FRAME.width - width) / 2 + (column - (ring.columns - 1) / 2) * pitch.x,
    y: (FRAME.height - height) / 2 + (row - (ring.rows - 1) / 2) * pitch.y,
  };
}

/** The direction from one square to another, in degrees clockwise from pointing right. */
export function headingBetween(from: number, to: number): number {
  const [start, end] = [cornerOf(from), cornerOf(to)];
  return (Math.atan2(end.y - start.y, end.x - start.x) * 180) / Math.PI;
}
