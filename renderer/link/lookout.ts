import ReconnectingWebSocket from 'partysocket/ws';
import type { Lookout } from '@shared/protocol/lookout';

const RETRY = { connectionTimeout: 1500, minReconnectionDelay: 500, maxReconnectionDelay: 5000 };

/** A silent socket to the standby, which speaks only to say that it has taken over. */
export class StandbyWatch {
  readonly #onCalled: (lookout: Lookout) => void;
  #watched: { lookout: Lookout; socket: ReconnectingWebSocket } | undefined;

  constructor(onCalled: (lookout: Lookout) => void) {
    this.#onCalled = onCalled;
  }

  watch(lookout: Lookout | undefined): void {
    if (JSON.stringify(lookout) === JSON.stringify(this.#watched?.lookout)) return;
    this.#watched?.socket.close();
    this.#watched = undefined;
    if (!lookout) return;
    const socket = new ReconnectingWebSocket(lookout.address.replace('http', 'ws') + lookout.path, [], RETRY);
    socket.addEventListener('message', () => this.#onCalled(lookout), { once: true });
    this.#watched = { lookout, socket };
  }

  /**
   * Reconnects when the show's own socket is lost, since this one may have died unnoticed too, as when a
   * phone sleeps.
   */
  renew(): void {
    this.#watched?.socket.reconnect();
  }
}

/** Opens this same page on the standby. One of the crew's pages takes its token along. */
export function moveTo({ address, token }: Lookout, hash = location.hash): void {
  const query = new URLSearchParams(location.search);
  if (token) query.set('token', token);
  location.replace(`${address}${location.pathname}${String(query) && `?${query}`}${hash}`);
}
