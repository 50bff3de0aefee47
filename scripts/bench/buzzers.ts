import { setTimeout as pause } from 'node:timers/promises';
import type { WhammyView } from '../../shared/games/whammy/views';
import { at } from '../../shared/lists';
import { seededRandom } from '../../shared/random';
import { seatCode } from '../clients';
import { until } from '../driver';
import { PhoneClient } from '../phones';
import { startProxy } from './delaying-proxy';
import { row } from './report';
import { withRig } from './rig';

const TRIES = 200;
const ROUND_TRIPS_MS = [20, 400];
const JITTER_MS = 10;
const APART_MS = 30;

export function benchBuzzers(): Promise<void> {
  return withRig({}, async ({ app }) => {
    const remote = await app.remote();
    const random = seededRandom(1);
    const phones = await Promise.all(
      ROUND_TRIPS_MS.map(async (roundTrip, index) => {
        const proxy = await startProxy(remote.address, roundTrip, JITTER_MS, random);
        const client = await PhoneClient.open(
          proxy.address,
          await seatCode(remote, index + 1),
          random(1_000_000),
        );
        return { proxy, client };
      }),
    );
    const press = (index: number): Promise<number> => {
      const { proxy, client } = at(phones, index);
      const arrival = proxy.nextArrival();
      void client.ask({ type: 'press', at: client.now() });
      return arrival;
    };

    await remote.keys('B');
    await pause(3000);
    const right = { corrected: 0, byArrival: 0 };
    for (let tried = 0; tried < TRIES; tried++) {
      const first = tried % 2;
      await remote.keys('F9');
      await pause(Math.max(...ROUND_TRIPS_MS) / 2);
      const arrivals = await Promise.all([press(first), pause(APART_MS).then(() => press(1 - first))]);
      const lit = await until(
        'a light',
        async () => (await remote.state<WhammyView>()).players.findIndex(({ light }) => light) + 1,
      );
      right.corrected += Number(lit === first + 1);
      right.byArrival += Number(arrivals[0] < arrivals[1]);
    }
    for (const { proxy, client } of phones) {
      client.socket.terminate();
      proxy.close();
    }
    const share = (100 * right.corrected) / TRIES;
    row(
      `Presses ${APART_MS} ms apart ranked rightly, against ranking by arrival`,
      `${right.corrected} of ${TRIES}`,
      `${right.byArrival} of ${TRIES}`,
      `${share.toFixed(1)}% (at least 99%)`,
      share >= 99,
    );
  });
}
