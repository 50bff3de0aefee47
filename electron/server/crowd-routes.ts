import type { HttpBindings } from '@hono/node-server';
import type { CrowdOnAir, Leader } from '@shared/protocol/crowd';
import { joinSchema, pickSchema } from '@shared/protocol/guest';
import { Hono, type Context } from 'hono';
import type { IncomingMessage } from 'node:http';
import { connect } from 'node:net';
import type { Duplex } from 'node:stream';
import { CrowdLink } from '../crowd/crowd-link';
import type { CrowdReply } from '../crowd/messages';
import { bearerOf, turnAway } from './access';
import { limitedBody, withBody } from './bodies';
import { LOOPBACK } from './listen';

export interface CrowdNeeds {
  crowd: Pick<CrowdLink, 'ask'>;
  isRemote(request: IncomingMessage): boolean;
}

function respond(context: Context, reply: CrowdReply, bodyOf: (value: unknown) => object): Response {
  if (reply.status === 200) return context.json(bodyOf(reply.value));
  return context.json(
    { error: reply.error },
    reply.status,
    reply.status === 429 ? { 'Retry-After': '1' } : {},
  );
}

/** These are limited by person and not by address, since a hall shares one. */
export function createCrowdRoutes(needs: CrowdNeeds): Hono<{ Bindings: HttpBindings }> {
  const { crowd } = needs;
  return new Hono<{ Bindings: HttpBindings }>()
    .get('/', async (context) =>
      respond(context, await crowd.ask({ type: 'summary' }), (value) => {
        const { open, count, answered, leaders, teams } = value as CrowdOnAir & { open: boolean };
        const plain = (list: Leader[]): object[] => list.map(({ name, points }) => ({ name, points }));
        return { open, count, answered: answered ?? 0, leaders: plain(leaders), teams: plain(teams) };
      }),
    )
    .get('/port', async (context) =>
      needs.isRemote(context.env.incoming)
        ? context.json({ port: null })
        : respond(context, await crowd.ask({ type: 'port' }), (port) => ({ port })),
    )
    .post('/join', limitedBody, (context) =>
      withBody(context, joinSchema, async (wanted) =>
        respond(context, await crowd.ask({ type: 'join', ...wanted }), (token) => ({ token })),
      ),
    )
    .post('/answer', limitedBody, (context) =>
      withBody(context, pickSchema, async ({ choice }) => {
        const token = bearerOf(context.req.header('Authorization'));
        return respond(context, await crowd.ask({ type: 'answer', token, choice }), () => ({ ok: true }));
      }),
    );
}

/** For a phone that can't reach the crowd's own port, as through a proxy. Its bytes are passed on unread. */
export async function relayToCrowd(
  { crowd }: CrowdNeeds,
  { headers }: IncomingMessage,
  socket: Duplex,
  head: Buffer,
): Promise<void> {
  const reply = await crowd.ask({ type: 'port' });
  if (reply.status !== 200) return turnAway(socket, reply.status, reply.error);
  if (socket.destroyed) return;
  const inner = connect({ port: Number(reply.value), host: LOOPBACK, noDelay: true });
  const passed = ['upgrade', 'connection', 'sec-websocket-key', 'sec-websocket-version'].map(
    (name) => `${name}: ${String(headers[name])}\r\n`,
  );
  inner.write(`GET / HTTP/1.1\r\nhost: ${LOOPBACK}\r\n${passed.join('')}\r\n`);
  inner.write(head);
  inner.on('error', () => socket.destroy()).on('close', () => socket.destroy());
  socket.on('close', () => inner.destroy());
  socket.pipe(inner).pipe(socket);
}
