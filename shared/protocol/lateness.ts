import type { OrderView } from './order';

/** By how many whole minutes the evening will overrun its plan, or if negative end early. */
export function minutesBehind(
  { itemEndsAt, restMs, plannedEnd }: NonNullable<OrderView['timing']>,
  now: number,
): number {
  return Math.round((Math.max(now, itemEndsAt) + restMs - plannedEnd) / 60_000) + 0;
}
