import type { CSSProperties } from 'react';

const FRAME = { width: 1920, top: 150, height: 886 };
const TALL = { width: 560, pitch: 620 };
const WIDE = { width: 1090, height: 460, gap: 60 };
const MOST_TALL = 3;

/** With more than three seats, podiums use a wide layout, two to a row. */
export function areWide(seats: number): boolean {
  return seats > MOST_TALL;
}

/** A podium's position, in pixels before its zoom is applied. */
export function placeOf(player: number, seats: number): CSSProperties {
  if (!areWide(seats))
    return { left: (FRAME.width - TALL.width) / 2 + (player - (seats + 1) / 2) * TALL.pitch };
  const rows = Math.ceil(seats / 2);
  const zoom = Math.min(FRAME.width / (2 * WIDE.width + 3 * WIDE.gap), FRAME.height / rows / WIDE.height);
  const column = player === seats && seats % 2 === 1 ? 0 : ((player - 1) % 2) - 0.5;
  const rowHeight = FRAME.height / rows / zoom;
  return {
    zoom,
    left: (FRAME.width / zoom - WIDE.width) / 2 + column * (WIDE.width + WIDE.gap),
    top: FRAME.top / zoom + Math.floor((player - 1) / 2) * rowHeight + (rowHeight - WIDE.height) / 2,
  };
}
