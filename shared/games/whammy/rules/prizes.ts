import type { GamePrizes } from '../../../engine/game';
import { playerAt, type WhammyState } from '../state';
import { say } from '../words';
import { restock } from './board';
import { listsCar } from './car';
import { prizeName } from './slides';
import { keyOfPrize, leftOf, listedPrizes, quantityOf } from './stock';

export const PRIZES: GamePrizes<WhammyState> = {
  heldBy(state, player) {
    const podium = playerAt(state, player);
    const car = listsCar(podium) ? [{ name: say('car'), value: state.settings.car }] : [];
    return [...car, ...podium.prizes.map((prize) => ({ name: prizeName(prize), value: prize.value }))];
  },
  stock: (state) =>
    [...new Map(listedPrizes(state).map((prize) => [keyOfPrize(prize), prize])).values()].map((prize) => ({
      name: prizeName(prize),
      value: prize.value,
      quantity: prize.quantity === undefined ? undefined : quantityOf(state, prize),
      left: prize.quantity === undefined ? undefined : leftOf(state, prize),
    })),
  adopt(state, givenOut, unplayed) {
    if (givenOut.size === 0 && !state.givenOut?.length) return;
    const counted = new Set(
      listedPrizes(state).flatMap((prize) => (prize.quantity === undefined ? [] : keyOfPrize(prize))),
    );
    const counts = [...givenOut].filter(([key]) => counted.has(key));
    if (JSON.stringify(counts) === JSON.stringify(state.givenOut ?? [])) return;
    state.givenOut = counts;
    if (unplayed) restock(state);
  },
};
