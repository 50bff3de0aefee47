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
    const car = listsCar(podium)
      ? [{ name: say('car'), value: state.settings.car, isPlay: true as const }]
      : [];
    return [...car, ...podium.prizes.map((prize) => ({ name: prizeName(prize), value: prize.value }))];
  },
  stock: (state) =>
    [...new Map(listedPrizes(state).map((prize) => [keyOfPrize(prize), prize])).values()].map((prize) => ({
      name: prizeName(prize),
      value: prize.value,
      quantity: prize.quantity === undefined ? undefined : quantityOf(state, prize),
      left: prize.quantity === undefined ? undefined : leftOf(state, prize),
    })),
  adopt(state, givenOut) {
    const counts = [...givenOut];
    if (JSON.stringify(counts) === JSON.stringify(state.givenOut ?? [])) return;
    state.givenOut = counts;
    // After a stop the lit slide must stay as it is, and the next spin restocks the board.
    if (!state.landed && !state.live.spin) restock(state);
  },
};
