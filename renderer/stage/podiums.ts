import { formatMoney, formatNumber } from '@shared/kit/money';
import { store } from '../link/store';

export function seatColor(player: number): string {
  return `var(--seat-${player})`;
}

/** As the running game writes them: money, or points. */
export function scoreFormat(): (score: number) => string {
  return store.audience.scoresAreMoney ? formatMoney : formatNumber;
}
