import { nameKey } from '../../../kit/names';
import type { WhammyState } from '../state';
import { type Prize, prizeName } from './slides';

export const keyOfPrize = (prize: Prize): string => nameKey(prizeName(prize));

/** The prizes in both the low-stakes and the high-stakes lists. */
export function listedPrizes({ prizeFiles }: WhammyState): Prize[] {
  return [...prizeFiles[1].items, ...prizeFiles[3].items];
}

/** Rows with the same name are one prize, whose stock is the largest of their quantities. */
export function quantityOf(state: WhammyState, prize: Prize): number {
  const alike = listedPrizes(state).filter((each) => keyOfPrize(each) === keyOfPrize(prize));
  return Math.max(...[prize, ...alike].map(({ quantity = 0 }) => quantity));
}

/** The stock that no player, the Bank or another show holds. It is negative if too many have been given out. */
export function leftOf(state: WhammyState, prize: Prize): number {
  if (prize.quantity === undefined) return Infinity;
  const key = keyOfPrize(prize);
  const held = [state.bank, ...state.players]
    .flatMap(({ prizes }) => prizes)
    .filter((each) => keyOfPrize(each) === key);
  return quantityOf(state, prize) - held.length - (state.givenOut?.find(([name]) => name === key)?.[1] ?? 0);
}
