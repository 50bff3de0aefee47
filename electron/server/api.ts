import type { HttpBindings } from '@hono/node-server';
import { parseKey } from '@shared/input/chords';
import type { CommandTable } from '@shared/input/table';
import { LIMITS } from '@shared/limits';
import { callSchema } from '@shared/protocol/messages';
import { RateLimit, TOO_FAST, TOO_LARGE } from '@shared/protocol/rate-limit';
import { describeIssues, invalid, type Outcome } from '@shared/refusal';
import { Hono, type Context, type MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { z } from 'zod';
import type { ShowLoop } from '../show/show-loop';
import { bearerOf, sameSecret } from './access';

export interface ApiNeeds {
  loop(): ShowLoop;
  token(): string;
}

const keySchema = z.object({ key: z.string().max(40) });
const MOST_CLIENTS_COUNTED = 1000;

async function post<T>(
  context: Context,
  schema: z.ZodType<T>,
  act: (body: T) => Outcome | Promise<Outcome>,
): Promise<Response> {
  const text = await context.req.text();
  const outcome = await ((): Outcome | Promise<Outcome> => {
    let json: unknown;
    try {
      json = JSON.parse(text);
    } catch {
      return invalid('The body is not JSON.');
    }
    const { data, error } = schema.safeParse(json);
    return error ? invalid(describeIssues(error)) : act(data);
  })();
  return outcome.ok
    ? context.json({ ok: true })
    : context.json({ error: outcome.error }, outcome.why === 'refused' ? 409 : 400);
}

function describeCommands(table: CommandTable): object[] {
  return table.commands.map(({ id, title }) => {
    const actions = table.actions
      .filter(({ command }) => command === id)
      .map(({ args, keys }) => ({ args, keys }));
    return { id, title, keys: actions.flatMap(({ keys }) => keys), actions };
  });
}

export function createApi(needs: ApiNeeds): Hono<{ Bindings: HttpBindings }> {
  const isHost = (context: Context): boolean =>
    sameSecret(bearerOf(context.req.header('Authorization')), needs.token());
  const hostOnly: MiddlewareHandler = async (context, next) =>
    isHost(context)
      ? next()
      : context.json(
          { error: 'Send the host token, shown in the console, as "Authorization: Bearer TOKEN".' },
          401,
        );
  const limited = bodyLimit({
    maxSize: LIMITS.messageBytes,
    onError: (context) => context.json({ error: TOO_LARGE }, 413),
  });
  const rates = new Map<string, RateLimit>();

  return new Hono<{ Bindings: HttpBindings }>()
    .use(async (context, next) => {
      // Counted apart, so that a busy overlay on the host's computer can't starve the host.
      const client = `${context.env.incoming.socket.remoteAddress} ${isHost(context)}`;
      if (rates.size > MOST_CLIENTS_COUNTED) rates.clear();
      const rate = rates.get(client) ?? new RateLimit();
      rates.set(client, rate);
      return rate.allows(performance.now())
        ? next()
        : context.json({ error: TOO_FAST }, 429, { 'Retry-After': '1' });
    })
    .get('/state', (context) => context.json(needs.loop().broadcast.audienceView))
    .get('/commands', hostOnly, (context) => context.json(describeCommands(needs.loop().dispatcher.table)))
    .post('/command', hostOnly, limited, (context) =>
      post(context, callSchema, (call) => {
        needs.loop().dispatcher.skipStartPage();
        return needs.loop().answer({ type: 'command', ...call });
      }),
    )
    .post('/key', hostOnly, limited, (context) =>
      post(context, keySchema, ({ key }) => {
        const press = parseKey(key);
        return press
          ? needs.loop().answer({ type: 'key', ...press })
          : invalid(`"${key}" is not a key. Write it like Ctrl+M, F5 or Space.`);
      }),
    );
}
