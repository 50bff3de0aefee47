import type { HttpBindings } from '@hono/node-server';
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import { type Context, Hono, type MiddlewareHandler } from 'hono';
import { z } from 'zod';
import { parseKey } from '@shared/input/chords';
import { LIMITS } from '@shared/limits';
import { callSchema } from '@shared/protocol/call-schema';
import { RateLimit, TOO_FAST } from '@shared/protocol/rate-limit';
import { TOKEN_HOLDERS } from '@shared/protocol/roles';
import { invalid, type Outcome } from '@shared/refusal';
import type { ShowLoop } from '../evening/show-loop';
import { type Holder, holderOf, type Tokens } from '../network/holders';
import type { StandbyRoutes } from './standby-routes';
import type { EventStream } from './event-stream';
import { bearerOf } from '../network/access';
import { limitedBody, withBody } from './bodies';
import { createCrowdRoutes, type CrowdNeeds } from './crowd-routes';
import { describeCommands, everyCommand, statusOf } from './descriptions';
import { createEveningRoutes } from './evening-routes';
import { pick } from 'es-toolkit';

export interface ApiNeeds extends CrowdNeeds {
  loop: ShowLoop;
  tokens(): Tokens;
  standbyRoutes(): StandbyRoutes | undefined;
  events: Pick<EventStream, 'admit'>;
}

const keySchema = z.object({ key: z.string().max(40) });
const MOST_CLIENTS_COUNTED = 1000;

function post<T>(
  context: Context,
  schema: z.ZodType<T>,
  act: (body: T) => Outcome | Promise<Outcome>,
): Promise<Response> {
  return withBody(context, schema, async (body) => {
    const outcome = await act(body);
    return outcome.ok
      ? context.json({ ok: true })
      : context.json({ error: outcome.error }, outcome.why === 'refused' ? 409 : 400);
  });
}

const holderIn = (context: Context, needs: ApiNeeds): Holder | undefined =>
  holderOf(bearerOf(context.req.header('Authorization')), needs.tokens());

export function isRoles(context: Context, needs: ApiNeeds): boolean {
  return (holderIn(context, needs) ?? 'host') !== 'host';
}

export function notTheirs(context: Context): Response {
  return context.json({ error: "This is the host's. A role's token opens only its own page." }, 403);
}

export function createApi(needs: ApiNeeds): Hono<{ Bindings: HttpBindings }> {
  const isHost = (context: Context): boolean => holderIn(context, needs) === 'host';
  const hostOnly: MiddlewareHandler = async (context, next) =>
    isHost(context)
      ? next()
      : isRoles(context, needs)
        ? notTheirs(context)
        : context.json(
            { error: 'Send the host token, shown in the console, as "Authorization: Bearer TOKEN".' },
            401,
          );

  const rates = new Map<string, RateLimit>();

  return new Hono<{ Bindings: HttpBindings }>()
    .use(async (context, next) => {
      if (isHost(context)) context.env.outgoing.setHeader('Access-Control-Allow-Origin', '*');
      await next();
    })
    .route('/crowd', createCrowdRoutes(needs))
    .use(async (context, next) => {
      const { incoming } = context.env;
      // Counted apart, so that a busy overlay on the host's computer, or a stranger behind the proxy, can't starve the host.
      const client = `${incoming.socket.remoteAddress} ${isHost(context)} ${needs.isRemote(incoming)}`;
      if (rates.size > MOST_CLIENTS_COUNTED) rates.clear();
      const rate = rates.get(client) ?? new RateLimit();
      rates.set(client, rate);
      return rate.allows(performance.now())
        ? next()
        : context.json({ error: TOO_FAST }, 429, { 'Retry-After': '1' });
    })
    .route('/', createEveningRoutes(needs.tonight, hostOnly))
    .get('/state', (context) => context.json(needs.loop.broadcast.audienceView))
    .get('/events', (context) =>
      needs.events.admit(context.env.outgoing, needs.isRemote(context.env.incoming))
        ? RESPONSE_ALREADY_SENT
        : context.json({ error: `At most ${LIMITS.listeners} can listen to the events.` }, 429),
    )
    .get('/roles', hostOnly, (context) => context.json(pick(needs.tokens(), TOKEN_HOLDERS)))
    .get('/status', hostOnly, (context) =>
      context.json({ ...statusOf(needs.loop.broadcast), standby: needs.standbyRoutes()?.status() }),
    )
    .get('/commands', hostOnly, (context) =>
      context.json(
        context.req.query('all') === undefined
          ? describeCommands(needs.loop.dispatcher.table)
          : everyCommand(),
      ),
    )
    .post('/command', hostOnly, limitedBody, (context) =>
      post(context, callSchema, (call) => {
        needs.loop.dispatcher.skipStartPage();
        return needs.loop.answer({ type: 'command', ...call });
      }),
    )
    .post('/key', hostOnly, limitedBody, (context) =>
      post(context, keySchema, ({ key }) => {
        const press = parseKey(key);
        return press
          ? needs.loop.answer({ type: 'key', ...press })
          : invalid(`"${key}" is not a key. Write it like Ctrl+M, F5 or Space.`);
      }),
    );
}
