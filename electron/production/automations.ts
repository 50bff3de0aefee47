import { oscOf, requestOf } from '@shared/production/templates';
import type { PublicEvent } from '@shared/protocol/public-events';
import { CONNECTION_OFF, type ConnectionState } from '@shared/protocol/connection-state';
import type { Automation, AutomationDeed } from '@shared/protocol/production';
import { RateLimit } from '@shared/protocol/rate-limit';
import { refuse } from '@shared/refusal';
import { createSocket } from 'node:dgram';
import { isDeepStrictEqual } from 'node:util';
import { toBuffer } from 'osc-min';
import type { ObsConnection } from './obs-connection';

const TIMEOUT_MS = 3000;
/** This limit stops an automation that triggers its own event from running away. */
const MOST_A_SECOND = 10;

export interface AutomationsNeeds {
  all(): readonly Automation[];
  obs: Pick<ObsConnection, 'cutTo' | 'showSource'>;
  changed(): void;
}

function sendOsc(deed: Extract<AutomationDeed, { kind: 'osc' }>, event: PublicEvent): Promise<string> {
  const socket = createSocket('udp4');
  return new Promise<string>((resolve, reject) => {
    socket.on('error', reject);
    // Lighting desks are often addressed by broadcast.
    socket.once('listening', () => socket.setBroadcast(true));
    socket.send(toBuffer(oscOf(deed, event)), deed.port, deed.host, (failure) =>
      failure ? reject(failure) : resolve('Sent. OSC gives no answer.'),
    );
  }).finally(() => socket.close());
}

async function request(deed: Extract<AutomationDeed, { kind: 'http' }>, event: PublicEvent): Promise<string> {
  const { url, ...init } = requestOf(deed, event);
  // The host allowed this address, and no other.
  const response = await fetch(url, { ...init, redirect: 'manual', signal: AbortSignal.timeout(TIMEOUT_MS) });
  await response.body?.cancel();
  return response.status < 400
    ? `Answered ${response.status}.`
    : refuse(`Answered ${response.status} ${response.statusText}.`);
}

function inWords(failure: unknown): string {
  const { name, message, cause } = failure as Error;
  const { code } = (cause ?? failure) as NodeJS.ErrnoException;
  if (name === 'TimeoutError') return `No answer in ${TIMEOUT_MS / 1000} seconds.`;
  if (code === 'ECONNREFUSED') return 'Nothing listens at that address and port.';
  if (code === 'ENOTFOUND' || code === 'EAI_AGAIN') return 'No computer has that name.';
  return cause instanceof Error ? cause.message : message;
}

/** Runs the host's automations for each event. The show never waits for them. */
export class Automations {
  readonly #needs: AutomationsNeeds;
  /** The last result of each automation. The key includes what it does, so an edited automation starts afresh. */
  readonly #last = new Map<string, ConnectionState>();
  readonly #rates = new Map<number, RateLimit>();

  constructor(needs: AutomationsNeeds) {
    this.#needs = needs;
  }

  lastOf({ id, deed }: Automation): ConnectionState {
    return this.#last.get(JSON.stringify([id, deed])) ?? CONNECTION_OFF;
  }

  hear(event: PublicEvent): void {
    if (event.restored) return;
    for (const { id, on, state, delayMs, deed } of this.#needs.all()) {
      if (on !== event.type || state !== 'on') continue;
      const rate = this.#rates.get(id) ?? new RateLimit(MOST_A_SECOND);
      this.#rates.set(id, rate);
      if (!rate.allows(performance.now())) continue;
      setTimeout(() => {
        const still = this.#needs
          .all()
          .find(
            (each) =>
              each.id === id && each.on === on && isDeepStrictEqual(each.deed, deed) && each.state === 'on',
          );
        if (still) void this.fire(still, event);
      }, delayMs);
    }
  }

  async fire({ id, deed }: Automation, event: PublicEvent): Promise<ConnectionState> {
    const time = new Date().toLocaleTimeString('en-GB');
    const result = await this.#do(deed, event).then(
      (says): ConnectionState => ({ state: 'up', says: `${time}: ${says}` }),
      (failure: unknown): ConnectionState => ({ state: 'down', says: `${time}: ${inWords(failure)}` }),
    );
    this.#last.set(JSON.stringify([id, deed]), result);
    this.#needs.changed();
    return result;
  }

  async #do(deed: AutomationDeed, event: PublicEvent): Promise<string> {
    if (deed.kind === 'osc') return sendOsc(deed, event);
    if (deed.kind === 'http') return request(deed, event);
    await (deed.kind === 'scene' ? this.#needs.obs.cutTo(deed.scene) : this.#needs.obs.showSource(deed));
    return 'Done.';
  }
}
