import { createHash, timingSafeEqual } from 'node:crypto';
import { Hono, type Context, type MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { z } from 'zod';
import { LIMITS } from '@shared/limits';
import { parseKey } from '@shared/show/chords';
import { callSchema } from '@shared/show/messages';
import { invalid, type Outcome } from '@shared/show/refusal';
import { describeIssues } from '@shared/show/bound-command';
import type { CommandTable } from '@shared/show/table';
import type { Director } from '../director';

export interface ApiHost {
  director: Director;
  table(): CommandTable;
  token(): string;
}

const LOOPBACK_HOST = /^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/i;
const keySchema = z.object({ key: z.string().max(40) });
const digest = (text: string): Buffer => createHash('sha256').update(text).digest();

/** Keeps out web pages from elsewhere, including one whose name has been pointed at this computer. */
const sameSiteOnly: MiddlewareHandler = async (context, next) => {
  const host = context.req.header('Host') ?? '';
  const origin = context.req.header('Origin');
  if (!LOOPBACK_HOST.test(host))
    return context.json({ error: 'The Host header does not name this computer.' }, 403);
  if (origin !== undefined && origin !== `http://${host}`)
    return context.json({ error: 'Requests from other sites are refused.' }, 403);
  return next();
};

async function post<T>(context: Context, schema: z.ZodType<T>, act: (body: T) => Outcome): Promise<Response> {
  const text = await context.req.text();
  const outcome = ((): Outcome => {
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

export function createApi(host: ApiHost): Hono {
  const { director } = host;
  const hostOnly: MiddlewareHandler = async (context, next) => {
    const given = /^Bearer +(.+)$/i.exec(context.req.header('Authorization') ?? '')?.[1] ?? '';
    if (timingSafeEqual(digest(given), digest(host.token()))) return next();
    return context.json(
      { error: 'Send the host token, shown in the console, as "Authorization: Bearer TOKEN".' },
      401,
    );
  };
  const limited = bodyLimit({
    maxSize: LIMITS.messageBytes,
    onError: (context) =>
      context.json({ error: `A request has at most ${LIMITS.messageBytes / 1024} KB.` }, 413),
  });

  return new Hono()
    .use(sameSiteOnly)
    .get('/api/state', (context) => context.json(director.broadcast.audienceView))
    .get('/api/commands', hostOnly, (context) => context.json(describeCommands(host.table())))
    .post('/api/command', hostOnly, limited, (context) =>
      post(context, callSchema, (call) => director.handle({ type: 'command', ...call })),
    )
    .post('/api/key', hostOnly, limited, (context) =>
      post(context, keySchema, ({ key }) => {
        const press = parseKey(key);
        return press
          ? director.handle({ type: 'key', ...press })
          : invalid(`"${key}" is not a key. Write it like Ctrl+M, F5 or Space.`);
      }),
    )
    .notFound((context) => context.json({ error: 'There is no such route.' }, 404));
}
