import { range } from 'es-toolkit';
import { setTimeout as pause } from 'node:timers/promises';
import { Client } from '../clients';
import { keyLatency, percentile } from './probes';
import { ratioRow } from './report';
import { SCOREBOARD_KEYS, withRig } from './rig';
import { KEYS, SETTLE_MS } from './show';

const VIEWERS = 100;

export function benchViewers(): Promise<void> {
  return withRig({}, async ({ app, operator, scoreboard }) => {
    const { address } = await app.remote();
    const [alone, watched]: [number[], number[]] = [[], []];
    const measure = async (into: number[]): Promise<void> => {
      await pause(SETTLE_MS);
      into.push(...(await keyLatency(operator, scoreboard, SCOREBOARD_KEYS, KEYS / 2)).paints);
    };
    // Alternate the two cases, so that warming up favours neither.
    await measure([]);
    for (const _turn of range(2)) {
      const crowd = await Promise.all(range(VIEWERS).map(() => Client.open(address, { page: 'scoreboard' })));
      await measure(watched);
      if (crowd.some(({ received }) => received.length < KEYS / 2))
        throw new Error('A viewer missed updates.');
      for (const { socket } of crowd) socket.close();
      await measure(alone);
    }
    ratioRow(
      `Key to painted frame with ${VIEWERS} viewers, against none`,
      percentile(watched, 0.95),
      percentile(alone, 0.95),
      'ms',
      1.2,
    );
  });
}
