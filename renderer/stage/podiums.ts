import { formatMoney, formatNumber } from '@shared/kit/money';
import { store } from '../link/store';

export function seatColor(player: number): string {
  return `var(--seat-${player})`;
}

/** Returns the running game's formatter for scores, as money or as points. */
export function scoreFormat(): (score: number) => string {
  return store.audience.scoresAreMoney ? formatMoney : formatNumber;
}
