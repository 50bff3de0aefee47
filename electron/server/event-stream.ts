import { LIMITS } from '@shared/limits';
import type { PublicEvent } from '@shared/protocol/public-events';
import type { ServerResponse } from 'node:http';

/** A listener that is this far behind has stalled. */
const MOST_BUFFERED = 64 * 1024;
/** Proxies close a line that stays silent. */
const KEEP_ALIVE_MS = 15_000;

/** Server-sent events. Nothing ever waits for a listener. */
export class EventStream {
  /** Maps each listener to whether it came through the proxy. */
  readonly #listeners = new Map<ServerResponse, boolean>();

  get count(): number {
    return this.#listeners.size;
  }

  /** Says whether there was room. Strangers behind the proxy are counted apart, so that they can't shut the host's own out. */
  admit(response: ServerResponse, isRemote: boolean): boolean {
    if ([...this.#listeners.values()].filter((each) => each === isRemote).length >= LIMITS.listeners)
      return false;
    this.#listeners.set(response, isRemote);
    const timer = setInterval(() => write(response, ':\n\n'), KEEP_ALIVE_MS);
    response.on('close', () => {
      clearInterval(timer);
      this.#listeners.delete(response);
    });
    response.writeHead(200, {
      'Content-Type': 'text/event-stream',
      'Cache-Control': 'no-store',
      'X-Accel-Buffering': 'no',
    });
    response.write('retry: 1000\n\n');
    return true;
  }

  send({ type, ...rest }: PublicEvent): void {
    const text = `data: ${JSON.stringify({ type, time: Date.now(), ...rest })}\n\n`;
    for (const response of this.#listeners.keys()) write(response, text);
  }
}

function write(response: ServerResponse, text: string): void {
  if (response.writableLength > MOST_BUFFERED) response.destroy();
  else response.write(text);
}
