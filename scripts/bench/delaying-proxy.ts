import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import type { Random } from '../../shared/random';

export interface DelayingProxy {
  address: string;
  /** Resolves with the time at which the next bytes from the client reach the app. */
  nextArrival(): Promise<number>;
  close(): void;
}

/** Simulates a slow network. Each direction takes half the round trip, give or take the jitter, and keeps its order. */
export async function startProxy(
  target: string,
  roundTripMs: number,
  jitterMs: number,
  random: Random,
): Promise<DelayingProxy> {
  let onArrival: ((at: number) => void) | undefined;
  const relay = (from: Socket, to: Socket, toApp: boolean): void => {
    let line = Promise.resolve();
    from
      .setNoDelay()
      .on('error', () => {})
      .on('close', () => to.destroy());
    from.on('data', (bytes) => {
      const report = toApp ? onArrival : undefined;
      if (toApp) onArrival = undefined;
      const delay = new Promise((resolve) =>
        setTimeout(resolve, roundTripMs / 2 - jitterMs + random(2 * jitterMs + 1)),
      );
      line = Promise.all([line, delay]).then(() => {
        to.write(bytes);
        report?.(performance.now());
      });
    });
  };
  const server = createServer((client) => {
    const app = connect(Number(new URL(target).port), '127.0.0.1');
    relay(client, app, true);
    relay(app, client, false);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    address: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    nextArrival: () => new Promise((resolve) => (onArrival = resolve)),
    close: () => server.close(),
  };
}
