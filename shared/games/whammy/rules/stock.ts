import { nameKey } from '../../../kit/names';
import type { WhammyState } from '../state';
import { type Prize, prizeName } from './slides';

export const keyOfPrize = (prize: Prize): string => nameKey(prizeName(prize));

/** Both rounds' lists. */
export function listedPrizes({ prizeFiles }: WhammyState): Prize[] {
  return [...prizeFiles[1].items, ...prizeFiles[3].items];
}

/** How many can still be won: those that no player, the Bank or another show has. */
export function leftOf(state: WhammyState, prize: Prize): number {
  if (prize.quantity === undefined) return Infinity;
  const key = keyOfPrize(prize);
  const held = [state.bank, ...state.players]
    .flatMap(({ prizes }) => prizes)
    .filter((each) => keyOfPrize(each) === key);
  return Math.max(
    0,
    prize.quantity - held.length - (state.givenOut?.find(([name]) => name === key)?.[1] ?? 0),
  );
}
