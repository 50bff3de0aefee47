import type { HttpBindings } from '@hono/node-server';
import { type Context, Hono } from 'hono';
import { once } from 'node:events';
import { WebSocket } from 'ws';
import { LIMITS } from '@shared/limits';
import { SILENCE_MS } from '@shared/protocol/link';
import { REMOTE_HEADER } from '../crowd/messages';
import { bearerOf } from '../network/access';
import { LOOPBACK } from '../network/listen';
import { newToken } from '../storage/outside';
import { limitedBody } from './bodies';
import type { Phones } from '../crowd/phones';
import type { IncomingMessage } from 'node:http';

/** A phone that has let so many messages wait has gone. */
const MOST_WAITING = 100;

/** A socket to the crowd's thread, held on behalf of a phone that asks for its messages. */
class PolledLine {
  readonly socket: WebSocket;
  readonly #waiting: string[] = [];
  readonly #idle = setTimeout(() => this.socket.terminate(), 2 * SILENCE_MS).unref();
  #wake = (): void => {};

  constructor(port: number, isRemote: boolean) {
    this.socket = new WebSocket(`ws://${LOOPBACK}:${port}`, {
      headers: isRemote ? { [REMOTE_HEADER]: '1' } : {},
    })
      .on('error', () => {})
      .on('close', () => this.#wake())
      .on('message', (data: Buffer) => {
        if (this.#waiting.push(data.toString()) > MOST_WAITING) this.socket.terminate();
        this.#wake();
      });
  }

  /** Waits for a message. The beats see to it that one comes soon. */
  async hear(): Promise<string[]> {
    this.#idle.refresh();
    this.#wake();
    if (this.#waiting.length === 0) await new Promise<void>((resolve) => (this.#wake = resolve));
    return this.#waiting.splice(0);
  }
}

/** The phones' messages over plain requests. Safari 26 can refuse a WebSocket while iCloud Private Relay is on. */
export function createPolledLines(needs: {
  phones: Phones;
  isRemote(request: IncomingMessage): boolean;
}): Hono<{ Bindings: HttpBindings }> {
  const lines = new Map<string, PolledLine>();
  const lineOf = ({ req }: Context): PolledLine | undefined =>
    lines.get(bearerOf(req.header('Authorization')));
  const closed = (context: Context): Response => context.json({ error: 'That line is closed.' }, 410);

  return new Hono<{ Bindings: HttpBindings }>()
    .post('/line', async (context) => {
      const port = await needs.phones.thread.port();
      if (port === undefined || lines.size >= LIMITS.people) return closed(context);
      const [id, line] = [newToken(), new PolledLine(port, needs.isRemote(context.env.incoming))];
      lines.set(id, line);
      line.socket.on('close', () => lines.delete(id));
      return once(line.socket, 'open').then(
        () => context.json({ id }),
        () => closed(context),
      );
    })
    .post('/say', limitedBody, async (context) => {
      const [text, line] = [await context.req.text(), lineOf(context)];
      line?.socket.send(text);
      return line ? context.json({ ok: true }) : closed(context);
    })
    .post('/hear', async (context) => {
      const heard = await lineOf(context)?.hear();
      return heard ? context.json(heard) : closed(context);
    });
}
