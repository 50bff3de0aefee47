/** A table is revealed from last to first: all but these places at once, and then each of them on its own. */
export const PLACES_HELD_BACK = 3;

/** How many of the top places are still hidden after the next step. A step that would show nobody is passed over. */
export function hiddenAfter(rows: readonly { place: number }[], hidden: number): number {
  const next = Math.max(0, ...rows.map(({ place }) => (place <= hidden ? place : 0)));
  return Math.max(0, next - 1);
}

/** Replaces each row that is still hidden with null, so that it keeps its space but gives nothing away. */
export function revealed<Row extends { place: number }>(
  rows: readonly Row[],
  hidden: number,
): (Row | null)[] {
  return rows.map((row) => (row.place > hidden ? row : null));
}
