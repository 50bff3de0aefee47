import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { LIMITS } from '../shared/limits';
import type { FromGuest, GuestView, ToGuest } from '../shared/protocol/guest';
import { CROWD_SOCKET_PATH } from '../shared/protocol/link';
import type { ToSocket } from '../shared/protocol/messages';
import { orRefuse, refused, type Outcome } from '../shared/refusal';
import { until } from './driver';

/** A guest's phone, as a bare socket. */
export class GuestClient {
  readonly token: string;
  readonly socket: WebSocket;
  view: GuestView | undefined;
  onView: (view: GuestView) => void = () => {};
  readonly #waiting = new Map<number | undefined, (outcome: Outcome) => void>();
  #serial = 0;

  constructor(address: string, token: string) {
    this.token = token;
    this.socket = new WebSocket(address.replace('http', 'ws') + CROWD_SOCKET_PATH);
    this.socket.on('error', () => {});
    this.socket.on('close', () => this.#waiting.forEach((resolve) => resolve(refused('The socket closed.'))));
    this.socket.on('message', (data: Buffer) => {
      const message = JSON.parse(data.toString()) as ToGuest | ToSocket;
      if (message.type === 'guest') this.onView((this.view = message.view));
      if (message.type !== 'answer') return;
      this.#waiting.get(message.serial)?.(message.outcome);
      this.#waiting.delete(message.serial);
    });
  }

  /** `address` is the crowd's own, or the app's for the way through its relay. */
  static async open(address: string, token: string = randomUUID()): Promise<GuestClient> {
    const guest = new GuestClient(address, token);
    await once(guest.socket, 'open');
    await guest.ask({ type: 'hello', token });
    return guest;
  }

  ask(message: FromGuest): Promise<Outcome> {
    const serial = ++this.#serial;
    this.socket.send(JSON.stringify({ serial, message }));
    return new Promise((resolve) => this.#waiting.set(serial, resolve));
  }

  answer(choice: number): Promise<Outcome> {
    return this.ask({ type: 'answer', poll: this.view?.poll?.id ?? 0, choice });
  }
}

export async function crowdsAddress(address: string): Promise<string> {
  const { port } = (await (await fetch(`${address}/api/crowd/port`)).json()) as { port: number };
  return `http://127.0.0.1:${port}`;
}

/** Joins as fast as the limit allows. */
export async function fillRoom(
  address: string,
  guests: readonly { name: string; team?: string }[],
): Promise<GuestClient[]> {
  const direct = await crowdsAddress(address);
  const joined: Promise<GuestClient>[] = [];
  for (const wanted of guests) {
    joined.push(
      GuestClient.open(direct).then(async (guest) => {
        orRefuse(await guest.ask({ type: 'join', ...wanted }));
        await until('a view', () => guest.view);
        return guest;
      }),
    );
    await pause(1200 / LIMITS.crowdJoinsPerSecond);
  }
  return Promise.all(joined);
}
