import ReconnectingWebSocket from 'partysocket/ws';
import { LIMITS } from '@shared/limits';
import { SOCKET_PATH } from '@shared/protocol/link';
import type { FromBrowser, ToBrowser } from '@shared/protocol/messages';
import { RateLimit, TOO_LARGE } from '@shared/protocol/rate-limit';
import { refused, type Outcome } from '@shared/refusal';

const RETRY = {
  minReconnectionDelay: 200,
  maxReconnectionDelay: 400,
  connectionTimeout: 3000,
  maxEnqueuedMessages: 0,
};
const OFFLINE = refused('Big Board is not connected.');
const PACE_MS = 25;

type Hello = Extract<FromBrowser, { type: 'hello' }>;

/** A browser's line to the show. It comes back by itself, and nothing sent while it is down is kept for later. */
export class Socket {
  onMessage: (message: Exclude<ToBrowser, { type: 'answer' }>) => void = () => {};
  onConnected: (connected: boolean) => void = () => {};
  readonly #socket = new ReconnectingWebSocket(`ws://${location.host}${SOCKET_PATH}`, [], RETRY);
  readonly #waiting = new Map<number, (outcome: Outcome) => void>();
  /** A dragged slider would pass the server's limit, and lose its last value. */
  readonly #pace = new RateLimit(LIMITS.messagesPerSecond * 0.8);
  readonly #outbox: string[] = [];
  #serial = 0;

  constructor(hello: Hello, onTurnedAway: () => void = () => {}) {
    this.#socket.addEventListener('open', () => {
      void this.send(hello).then((outcome) => {
        this.onConnected(outcome.ok);
        if (!outcome.ok && outcome !== OFFLINE) onTurnedAway();
      });
    });
    this.#socket.addEventListener('close', () => this.#lose());
    this.#socket.addEventListener('message', ({ data }) => {
      const message = JSON.parse(String(data)) as ToBrowser;
      if (message.type !== 'answer') return this.onMessage(message);
      this.#waiting.get(message.serial ?? 0)?.(message.outcome);
      this.#waiting.delete(message.serial ?? 0);
    });
  }

  send(message: FromBrowser): Promise<Outcome> {
    if (this.#socket.readyState !== WebSocket.OPEN) return Promise.resolve(OFFLINE);
    const serial = ++this.#serial;
    const text = JSON.stringify({ serial, message });
    if (new Blob([text]).size > LIMITS.messageBytes) return Promise.resolve(refused(TOO_LARGE));
    if (this.#outbox.push(text) === 1) this.#drain();
    return new Promise((resolve) => this.#waiting.set(serial, resolve));
  }

  /** For a line that has gone quiet without closing, as when a phone changes network. */
  reconnect(): void {
    this.#socket.reconnect();
  }

  #drain(): void {
    while (this.#outbox.length > 0 && this.#pace.allows(performance.now()))
      this.#socket.send(this.#outbox.shift() ?? '');
    if (this.#outbox.length > 0) setTimeout(() => this.#drain(), PACE_MS);
  }

  #lose(): void {
    this.#outbox.length = 0;
    for (const resolve of this.#waiting.values()) resolve(OFFLINE);
    this.#waiting.clear();
    this.onConnected(false);
  }
}
