import type { FromGuest, GuestView, ToGuest } from '@shared/protocol/guest';
import { BEAT_MS, CROWD_SOCKET_PATH } from '@shared/protocol/link';
import type { Outcome } from '@shared/refusal';
import { makeAutoObservable } from 'mobx';
import { setMainTime } from '../link/main-time';
import { Aim, type Touched } from '../link/aim';
import { OFFLINE, Socket, socketAt } from '../link/socket';
import { wearLook } from '../stage/look';
import { vibrate } from './vibrate';

const TOKEN_KEY = 'big-board-guest';

/** It outlasts a reload, and scanning the code again. */
function ownToken(): string {
  const fresh = crypto.getRandomValues(new Uint32Array(5)).join('-');
  try {
    const token = localStorage.getItem(TOKEN_KEY) ?? fresh;
    localStorage.setItem(TOKEN_KEY, token);
    return token;
  } catch {
    // With cookies blocked, only the page's own place in the history keeps anything.
    history.replaceState(history.state ?? fresh, '');
    return String(history.state);
  }
}

/** One guest's phone. */
export class GuestStore {
  message: Exclude<ToGuest, { type: 'look' }> | undefined = undefined;
  connected = false;
  /** Changes when the theme or the words do. */
  look = 0;
  /** An answer that is on its way. It is sent again if the line drops. */
  sending: { poll: number; choice: number } | null = null;
  readonly aim = new Aim();
  readonly #socket: Socket<FromGuest, ToGuest>;
  /** Attempts since the last that got through. */
  #attempts = 0;

  constructor() {
    makeAutoObservable(this);
    // A whole hall comes back at once after a restart, so each phone waits a time of its own.
    const wait = 300 + Math.random() * 1200;
    this.#socket = new Socket(
      { type: 'hello', token: ownToken() },
      { address: () => this.#address(), retryMs: [wait, wait * 1.5] },
    );
    this.#socket.onMessage = (message) => this.receive(message);
    this.#socket.onConnected = (connected) => {
      this.set({ connected });
      if (connected) this.#attempts = 0;
      if (connected) void this.#send();
    };
  }

  set(changes: Partial<Pick<GuestStore, 'connected' | 'sending'>>): void {
    Object.assign(this, changes);
  }

  receive(message: ToGuest): void {
    if (message.type === 'look') {
      wearLook(message.look);
      this.look++;
      return;
    }
    if (message.type === 'guest') setMainTime(message.now);
    const poll = message.type === 'guest' ? message.view.poll : null;
    if (poll?.kind === 'question' && poll.id !== this.#poll?.id) vibrate('called');
    if (poll?.id !== this.sending?.poll || poll?.picked) this.sending = null;
    this.aim.show(poll?.id ?? 0);
    this.message = message;
  }

  join(name: string, team: string): Promise<Outcome> {
    return this.#socket.send({ type: 'join', name, team });
  }

  choose(id: string, touch: Touched): void {
    const poll = this.#poll;
    if (!poll || this.sending || this.aim.stepOf(touch) !== poll.id) return;
    this.sending = { poll: poll.id, choice: Number(id) };
    vibrate('press');
    void this.#send();
  }

  get #poll(): GuestView['poll'] {
    return this.message?.type === 'guest' ? this.message.view.poll : null;
  }

  async #send(): Promise<void> {
    if (!this.sending) return;
    const outcome = await this.#socket.send({ type: 'answer', ...this.sending });
    if (!outcome.ok && outcome !== OFFLINE) this.set({ sending: null });
  }

  /** The crowd's own port spares the show's thread. A firewall may shut it, so every other attempt goes the long way. */
  async #address(): Promise<string> {
    const port = this.#attempts++ % 2 === 0 ? await crowdsPort().catch(() => null) : null;
    return socketAt(CROWD_SOCKET_PATH, port ? `${location.hostname}:${port}` : undefined);
  }
}

async function crowdsPort(): Promise<number | null> {
  const giveUp = new AbortController();
  setTimeout(() => giveUp.abort(), BEAT_MS);
  const response = await fetch('/api/crowd/port', { signal: giveUp.signal, cache: 'no-store' });
  return ((await response.json()) as { port: number | null }).port;
}
