import { text as readText } from 'node:stream/consumers';
import { setTimeout as pause } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { z } from 'zod';
import type { Partner } from '@shared/protocol/standby';
import { causeOf } from '../storage/failures';
import { parseAs } from '../storage/json';
import { type Facts, FEED_PATH, PULSE_MS, type Receipt, type ToStandby } from './messages';
import type { Mirror } from './mirror';

const RETRY_MS = 500;
const CONNECT_MS = 2000;
/** The socket is dropped after this much silence, because pulling a cable doesn't close it. */
const SILENCE_MS = 3 * PULSE_MS;

export const refusalSchema = z.object({ error: z.string() });

/** Turns the other computer's refusal into a message for the host. */
export function refusalOf(status: number | undefined, body: string): string {
  if (status === 404) return 'The program at that address is no Big Board, or a version that has no standby.';
  return parseAs(refusalSchema, body)?.error ?? `That address answered ${status}.`;
}

export interface FollowerNeeds {
  address: string;
  token: string;
  version: string;
  mirror: Mirror;
  self: () => Partner;
  learn(facts: Facts): void;
  show(picture: Extract<ToStandby, { type: 'picture' }>): void;
}

/** The standby's end of the feed. It connects again by itself until it is ended. */
export class Follower {
  /** Why it is not following, if the reason is anything but silence. */
  problem: string | undefined;
  /** The time of day at which the last batch came. */
  heardAt: number | undefined;

  readonly #needs: FollowerNeeds;
  readonly #ended = new AbortController();
  #socket: WebSocket | undefined;
  #hasListing = false;
  #isFetching = false;
  /** Aborts the current file download when the socket is lost. */
  #line = new AbortController();

  constructor(needs: FollowerNeeds) {
    this.#needs = needs;
    this.#connect();
  }

  get isConnected(): boolean {
    return this.#socket?.readyState === WebSocket.OPEN && this.#hasListing;
  }

  end(): void {
    this.#ended.abort();
    this.#line.abort();
    this.#socket?.terminate();
  }

  #connect(): void {
    const { address, token, version, self, mirror } = this.#needs;
    const query = new URLSearchParams({
      version,
      address: self().address,
      seasons: mirror.seasons.join(),
    }).toString();
    const socket = new WebSocket(`${address.replace('http', 'ws')}${FEED_PATH}?${query}`, {
      headers: { Authorization: `Bearer ${token}` },
      handshakeTimeout: CONNECT_MS,
      maxPayload: 0,
    });
    [this.#socket, this.#hasListing, this.#line] = [socket, false, new AbortController()];
    const silence = setTimeout(() => socket.terminate(), SILENCE_MS).unref();

    // Any incoming bytes reset the silence timer, since the first batch can take a long time to arrive whole.
    socket.on('upgrade', (response) =>
      socket.once('open', () => response.socket.on('data', () => silence.refresh())),
    );
    socket.on('unexpected-response', (_request, response) => {
      void readText(response)
        .then((body) => (this.problem = refusalOf(response.statusCode, body)))
        .catch(() => {})
        .finally(() => socket.terminate());
    });
    socket.on('message', (data: Buffer) => this.#receive(socket, data));
    socket.on('error', () => {});
    socket.on('close', () => {
      clearTimeout(silence);
      this.#line.abort();
      pause(RETRY_MS, undefined, { signal: this.#ended.signal, ref: false }).then(
        () => this.#connect(),
        () => {},
      );
    });
  }

  #receive(socket: WebSocket, data: Buffer): void {
    const { mirror, self } = this.#needs;
    if (socket.readyState !== WebSocket.OPEN) return;
    try {
      const message = JSON.parse(data.toString()) as ToStandby;
      if (message.type === 'picture') return this.#needs.show(message);
      mirror.take(message);
      if (message.facts) this.#needs.learn(message.facts);
      [this.problem, this.heardAt] = [undefined, Date.now()];
      this.#hasListing ||= message.listing !== undefined;
      socket.send(JSON.stringify({ from: self(), missingFiles: mirror.wanted.length } satisfies Receipt));
      void this.#fetchFiles();
    } catch (failure) {
      // Drop the socket. The next connection starts again from a full copy.
      this.problem = `The copy could not be kept: ${causeOf(failure)}.`;
      socket.terminate();
    }
  }

  /**
   * Fetches files one at a time, to leave bandwidth for the journal and the phones.
   * A failure is retried at the next batch.
   */
  async #fetchFiles(): Promise<void> {
    const { mirror, address, token } = this.#needs;
    const { signal } = this.#line;
    if (this.#isFetching) return;
    this.#isFetching = true;
    try {
      for (let [next] = mirror.wanted; next; [next] = mirror.wanted) {
        const response = await fetch(`${address}/standby/file?file=${encodeURIComponent(next.file)}`, {
          headers: { Authorization: `Bearer ${token}` },
          signal,
        });
        if (response.ok && response.body) await mirror.store(next, response.body);
        else if (response.status === 404) mirror.drop(next);
        else throw new Error(refusalOf(response.status, await response.text()));
      }
    } catch (failure) {
      if (!signal.aborted) this.problem = `A file could not be copied: ${causeOf(failure)}.`;
    } finally {
      this.#isFetching = false;
    }
  }
}
