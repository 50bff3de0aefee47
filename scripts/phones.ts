import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import { WebSocket } from 'ws';
import type { FromPhone, KeypadView, PhoneView, SeatView, ToPhone } from '@shared/protocol/phone';
import type { Answer } from '../shared/kit/answer-forms';
import { LIMITS } from '../shared/limits';
import { CROWD_SOCKET_PATH } from '../shared/protocol/link';
import type { ToSocket } from '../shared/protocol/messages';
import { orRefuse, type Outcome, refused } from '../shared/refusal';
import { until } from './driver';
import type { Lookout } from '../shared/protocol/lookout';

/** A phone, as a bare socket. */
export class PhoneClient {
  readonly token: string;
  readonly socket: WebSocket;
  view: PhoneView | undefined;
  onView: (view: PhoneView) => void = () => {};
  /** Where the standby is, once a beat has said so. */
  lookout: Lookout | undefined;
  /** A phone's clock has nothing to do with the app's. */
  skewMs = 0;
  readonly #waiting = new Map<number | undefined, (outcome: Outcome) => void>();
  #serial = 0;

  constructor(address: string, token: string) {
    this.token = token;
    this.socket = new WebSocket(address.replace('http', 'ws') + CROWD_SOCKET_PATH);
    this.socket.on('error', () => {});
    this.socket.on('close', () => this.#waiting.forEach((resolve) => resolve(refused('The socket closed.'))));
    this.socket.on('message', (data: Buffer) => {
      const message = JSON.parse(data.toString()) as ToPhone | ToSocket;
      if (message.type === 'view') this.onView((this.view = message.view));
      if (message.type === 'beat') this.lookout = message.lookout;
      if (message.type === 'ping') void this.ask({ type: 'pong', ping: message.ping, at: this.now() });
      if (message.type !== 'answer') return;
      this.#waiting.get(message.serial)?.(message.outcome);
      this.#waiting.delete(message.serial);
    });
  }

  /** `address` is the crowd's own port, or the app's address to go through its relay. */
  static async open(address: string, token: string = randomUUID(), skewMs = 0): Promise<PhoneClient> {
    const phone = Object.assign(new PhoneClient(address, token), { skewMs });
    await once(phone.socket, 'open');
    await phone.ask({ type: 'hello', token });
    return phone;
  }

  get keypad(): KeypadView | undefined {
    return this.view?.kind === 'keypad' ? this.view : undefined;
  }

  get seat(): SeatView | undefined {
    return this.view?.kind === 'seat' ? this.view : undefined;
  }

  now(): number {
    return performance.now() + this.skewMs;
  }

  ask(message: FromPhone): Promise<Outcome> {
    const serial = ++this.#serial;
    this.socket.send(JSON.stringify({ serial, message }));
    return new Promise((resolve) => this.#waiting.set(serial, resolve));
  }

  answer(given: number | Answer, poll = this.keypad?.poll?.id ?? 0): Promise<Outcome> {
    return this.ask({ type: 'answer', poll, ...(typeof given === 'number' ? { choice: given } : given) });
  }
}

export async function crowdsAddress(address: string): Promise<string> {
  const { port } = (await (await fetch(`${address}/api/crowd/port`)).json()) as { port: number };
  return `http://${new URL(address).hostname}:${port}`;
}

/** Joins as fast as the limit allows. */
export async function fillRoom(
  address: string,
  guests: readonly { name: string; team?: string }[],
): Promise<PhoneClient[]> {
  const direct = await crowdsAddress(address);
  const joined: Promise<PhoneClient>[] = [];
  for (const wanted of guests) {
    joined.push(
      PhoneClient.open(direct).then(async (guest) => {
        orRefuse(await guest.ask({ type: 'join', ...wanted }));
        await until('a view', () => guest.keypad);
        return guest;
      }),
    );
    await pause(1200 / LIMITS.crowdJoinsPerSecond);
  }
  return Promise.all(joined);
}
