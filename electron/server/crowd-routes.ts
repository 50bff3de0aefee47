import type { HttpBindings } from '@hono/node-server';
import { type Context, Hono } from 'hono';
import type { IncomingMessage } from 'node:http';
import { connect } from 'node:net';
import type { Duplex } from 'node:stream';
import { bestIn } from '@shared/evening/crowd/leaders';
import { playedOnAir } from '@shared/evening/tables/views';
import type { Tonight } from '@shared/evening/tonight';
import { Memo } from '@shared/memo';
import type { Leader } from '@shared/protocol/crowd';
import { answerSchema, joinSchema } from '@shared/protocol/phone';
import { REMOTE_HEADER } from '../crowd/messages';
import type { Phones } from '../crowd/phones';
import type { CrowdReply } from '../crowd/reception';
import { bearerOf, turnAway } from '../network/access';
import { LOOPBACK } from '../network/listen';
import { newToken } from '../storage/outside';
import { limitedBody, withBody } from './bodies';
import { createPolledLines } from './polled-lines';

export interface CrowdNeeds {
  phones: Phones;
  tonight: Tonight;
  isRemote(request: IncomingMessage): boolean;
}

const STARTING = 'The crowd is starting again.';
const TOP = 10;

function respond(context: Context, reply: CrowdReply, body: object): Response {
  if (!('error' in reply))
    return context.json(reply.status === 200 ? body : { ...body, stored: false }, reply.status);
  return context.json(
    { error: reply.error },
    reply.status,
    reply.status === 429 ? { 'Retry-After': '1' } : {},
  );
}

/** These are limited by person and not by address, since a hall shares one. */
export function createCrowdRoutes(needs: CrowdNeeds): Hono<{ Bindings: HttpBindings }> {
  const { phones, tonight } = needs;
  const best = new Memo<object>();
  const top = (lines: readonly Leader[]): object[] =>
    lines.slice(0, TOP).map(({ name, points }) => ({ name, points }));
  return new Hono<{ Bindings: HttpBindings }>()
    .route('/', createPolledLines(needs))
    .get('/', (context) => {
      const { evening } = tonight;
      const { count, answered } = phones.views.onAir();
      const tables = best.of(tonight.revision, () => {
        const { people, teams } = bestIn(evening, playedOnAir(tonight));
        return { leaders: top(people), teams: top(teams) };
      });
      return context.json({ open: evening.play.value.isDoorOpen, count, answered: answered ?? 0, ...tables });
    })
    .get('/port', async (context) =>
      context.json({
        port: needs.isRemote(context.env.incoming) ? null : ((await phones.thread.port()) ?? null),
      }),
    )
    .post('/join', limitedBody, (context) =>
      withBody(context, joinSchema, async (wanted) => {
        const token = newToken();
        return respond(context, await phones.ask(token, { type: 'join', ...wanted }), { token });
      }),
    )
    .post('/answer', limitedBody, (context) =>
      withBody(
        context,
        answerSchema.refine(
          (answer) => Object.keys(answer).length === 1,
          'Send one of choice, choices and text.',
        ),
        async (answer) =>
          respond(
            context,
            await phones.ask(bearerOf(context.req.header('Authorization')), { type: 'answer', ...answer }),
            { ok: true },
          ),
      ),
    );
}

/** For a phone that can't reach the crowd's own port, as through a proxy. Its bytes are passed on unread. */
export async function relayToCrowd(
  needs: CrowdNeeds,
  request: IncomingMessage,
  socket: Duplex,
  head: Buffer,
): Promise<void> {
  const { headers } = request;
  const port = await needs.phones.thread.port();
  if (port === undefined) return turnAway(socket, 503, STARTING);
  if (socket.destroyed) return;
  const inner = connect({ port, host: LOOPBACK, noDelay: true });
  const passed = ['upgrade', 'connection', 'sec-websocket-key', 'sec-websocket-version'].map(
    (name) => `${name}: ${String(headers[name])}\r\n`,
  );
  if (needs.isRemote(request)) passed.push(`${REMOTE_HEADER}: 1\r\n`);
  inner.write(`GET / HTTP/1.1\r\nhost: ${LOOPBACK}\r\n${passed.join('')}\r\n`);
  inner.write(head);
  inner.on('error', () => socket.destroy()).on('close', () => socket.destroy());
  socket.on('close', () => inner.destroy());
  socket.pipe(inner).pipe(socket);
}
