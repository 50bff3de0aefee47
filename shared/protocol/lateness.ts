import type { OrderView } from './order';

/** The whole minutes by which the evening will overrun its plan. Negative if it will end early. */
export function minutesBehind(
  { itemEndsAt, restMs, plannedEnd }: NonNullable<OrderView['timing']>,
  now: number,
): number {
  return Math.round((Math.max(now, itemEndsAt) + restMs - plannedEnd) / 60_000) + 0;
}

/** The expected start time of each remaining item, by id. An item that is overrunning is assumed to end now. */
export function startsOf(
  rows: OrderView['rows'],
  timing: OrderView['timing'],
  now: number,
): Map<string, number> {
  let start = Math.max(now, timing?.itemEndsAt ?? now);
  const coming = timing
    ? rows.filter(({ state, skipped }) => !skipped && (state === 'next' || state === 'later'))
    : [];
  return new Map(
    coming.map(({ id, minutes }) => {
      start += minutes * 60_000;
      return [id, start - minutes * 60_000];
    }),
  );
}
