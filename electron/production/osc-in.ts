import { CONNECTION_OFF, type ConnectionState } from '@shared/protocol/connection-state';
import { RateLimit, TOO_FAST } from '@shared/protocol/rate-limit';
import type { Outcome } from '@shared/refusal';
import { createSocket, type Socket } from 'node:dgram';
import { fromBuffer, type OscMessageOutput, type OscPacketOutput } from 'osc-min';
import { isLoopback } from '../network/access';
import { LOOPBACK } from '../network/listen';

const RETRY_MS = 2000;

export interface OscInNeeds {
  senders(): readonly string[];
  play(address: string, value: unknown): Outcome;
  changed(): void;
}

/** A bundle's time is not waited for. */
function messagesIn(packet: OscPacketOutput): OscMessageOutput[] {
  return 'elements' in packet ? packet.elements.flatMap(messagesIn) : [packet];
}

/** Listens for QLab and lighting desks. */
export class OscIn {
  state = CONNECTION_OFF;
  readonly #needs: OscInNeeds;
  readonly #rate = new RateLimit();
  #socket: Socket | undefined;
  #listensAt = '';
  #retry: NodeJS.Timeout | undefined;

  constructor(needs: OscInNeeds) {
    this.#needs = needs;
  }

  listen(port: number | null, lan: boolean): void {
    const wanted = port === null ? '' : `${port} ${lan}`;
    if (wanted === this.#listensAt) return;
    this.#listensAt = wanted;
    clearTimeout(this.#retry);
    this.#socket?.close();
    this.#socket = undefined;
    this.state = CONNECTION_OFF;
    if (port !== null) this.#bind(port, lan);
  }

  #bind(port: number, lan: boolean): void {
    const socket = (this.#socket = createSocket('udp4').unref());
    const listening = (last = ''): void =>
      this.#set({
        state: 'up',
        says: `Listening on port ${socket.address().port}, ${lan ? 'to this network' : 'to this computer only'}. ${last}`.trim(),
      });
    socket.on('listening', listening);
    socket.on('message', (bytes, { address }) => listening(this.#hear(bytes, address)));
    socket.on('error', ({ code, message }: NodeJS.ErrnoException) => {
      if (socket !== this.#socket) return;
      socket.close();
      this.#socket = undefined;
      this.#set({
        state: 'down',
        says: code === 'EADDRINUSE' ? `Another program has port ${port}.` : message,
      });
      this.#retry = setTimeout(() => this.#bind(port, lan), RETRY_MS).unref();
    });
    socket.bind(port, lan ? '0.0.0.0' : LOOPBACK);
  }

  #set(state: ConnectionState): void {
    if (state.says !== this.state.says) this.#needs.changed();
    this.state = state;
  }

  /** Handles a packet, and returns a description of the result, since OSC has no way to reply. */
  #hear(bytes: Buffer, sender: string): string {
    if (!isLoopback(sender) && !this.#needs.senders().includes(sender))
      return `Ignored ${sender}, which is not among the senders.`;
    let messages: OscMessageOutput[];
    try {
      messages = messagesIn(fromBuffer(bytes));
    } catch {
      return `${sender} sent something that is not OSC.`;
    }
    let last = '';
    for (const {
      address,
      args: [first],
    } of messages) {
      if (!this.#rate.allows(performance.now())) return TOO_FAST;
      const outcome = this.#needs.play(address, first?.value);
      last = `Last: ${address.slice(0, 80)}. ${outcome.ok ? '' : outcome.error}`;
    }
    return last;
  }
}
