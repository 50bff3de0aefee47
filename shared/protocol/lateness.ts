import type { OrderView } from './order';

/** By how many whole minutes the evening will overrun its plan, or if negative end early. */
export function minutesBehind(
  { itemEndsAt, restMs, plannedEnd }: NonNullable<OrderView['timing']>,
  now: number,
): number {
  return Math.round((Math.max(now, itemEndsAt) + restMs - plannedEnd) / 60_000) + 0;
}

/** When each item to come would begin, by its id, if the one on air ends on time or now. */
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
