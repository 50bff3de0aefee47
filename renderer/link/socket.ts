import ReconnectingWebSocket from 'partysocket/ws';
import { LIMITS } from '@shared/limits';
import { SILENCE_MS, SOCKET_PATH } from '@shared/protocol/link';
import { type Lookout } from '@shared/protocol/lookout';
import type { FromBrowser, ToBrowser, ToSocket } from '@shared/protocol/messages';
import { RateLimit, TOO_LARGE } from '@shared/protocol/rate-limit';
import { type Outcome, refused } from '@shared/refusal';
import { moveTo, StandbyWatch } from './lookout';
import { PolledSocket } from './polled-socket';

const RETRY = { connectionTimeout: 3000, maxEnqueuedMessages: 0 };
export const OFFLINE = refused('Big Board is not connected.');
const PACE_MS = 25;

export function socketAt(path: string, host = location.host): string {
  return `${location.protocol.replace('http', 'ws')}//${host}${path}`;
}

/** It is called with `new`. An address that is only a path is polled. */
function AnySocket(address: string, protocols?: string[]): WebSocket | PolledSocket {
  return address.startsWith('/') ? new PolledSocket(address) : new WebSocket(address, protocols);
}

interface SocketOptions {
  /** Asked before each attempt. */
  address?: () => Promise<string>;
  /** A seat's code, which gets the socket in even when the server is full. */
  code?: string;
  /** The shortest and the longest wait before another attempt. */
  retryMs?: [number, number];
  onTurnedAway?: () => void;
  /** The standby has taken over. */
  onMoved?: (lookout: Lookout) => void;
}

/** A browser's line to the show. It comes back by itself, and nothing sent while it is down is kept for later. */
export class Socket<Sent = FromBrowser, Heard extends { type: string } = Exclude<ToBrowser, ToSocket>> {
  onMessage: (message: Heard) => void = () => {};
  onConnected: (connected: boolean) => void = () => {};
  readonly #socket: ReconnectingWebSocket;
  readonly #waiting = new Map<number, (outcome: Outcome) => void>();
  /** Paces messages, or a dragged slider would exceed the server's limit and lose its last value. */
  readonly #pace = new RateLimit(LIMITS.messagesPerSecond * 0.8);
  readonly #outbox: string[] = [];
  #serial = 0;

  #silence: ReturnType<typeof setTimeout> | undefined;

  constructor(
    hello: Sent,
    {
      address,
      code = '',
      retryMs: [least, most] = [200, 400],
      onTurnedAway = () => {},
      onMoved = moveTo,
    }: SocketOptions = {},
  ) {
    const standby = new StandbyWatch(onMoved);
    let wasOpen = false;
    this.#socket = new ReconnectingWebSocket(
      address ?? socketAt(SOCKET_PATH),
      /^[\w-]+$/.test(code) ? [code] : [],
      { ...RETRY, WebSocket: AnySocket, minReconnectionDelay: least, maxReconnectionDelay: most },
    );
    this.#socket.addEventListener('open', () => {
      wasOpen = true;
      this.#listenForSilence();
      void this.send(hello).then((outcome) => {
        this.onConnected(outcome.ok);
        if (!outcome.ok && outcome !== OFFLINE) onTurnedAway();
      });
    });
    this.#socket.addEventListener('close', () => {
      if (wasOpen) standby.renew();
      wasOpen = false;
      this.#lose();
    });
    this.#socket.addEventListener('message', ({ data }) => {
      const message = JSON.parse(String(data)) as ToSocket;
      this.#listenForSilence();
      if (message.type === 'beat') return standby.watch(message.lookout);
      if (message.type !== 'answer') return this.onMessage(message as Heard);
      this.#waiting.get(message.serial ?? 0)?.(message.outcome);
      this.#waiting.delete(message.serial ?? 0);
    });
  }

  send(message: Sent): Promise<Outcome> {
    if (this.#socket.readyState !== WebSocket.OPEN) return Promise.resolve(OFFLINE);
    const serial = ++this.#serial;
    const text = JSON.stringify({ serial, message });
    if (new Blob([text]).size > LIMITS.messageBytes) return Promise.resolve(refused(TOO_LARGE));
    if (this.#outbox.push(text) === 1) this.#drain();
    return new Promise((resolve) => this.#waiting.set(serial, resolve));
  }

  /** A line can go quiet without closing, as when a phone changes network. */
  #listenForSilence(): void {
    clearTimeout(this.#silence);
    this.#silence = setTimeout(() => this.#socket.reconnect(), SILENCE_MS);
  }

  #drain(): void {
    while (this.#outbox.length > 0 && this.#pace.allows(performance.now()))
      this.#socket.send(this.#outbox.shift() ?? '');
    if (this.#outbox.length > 0) setTimeout(() => this.#drain(), PACE_MS);
  }

  #lose(): void {
    clearTimeout(this.#silence);
    this.#outbox.length = 0;
    for (const resolve of this.#waiting.values()) resolve(OFFLINE);
    this.#waiting.clear();
    this.onConnected(false);
  }
}
