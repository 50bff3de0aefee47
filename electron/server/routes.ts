import type { HttpBindings } from '@hono/node-server';
import { HOST_PAGES, type HostPage, PUBLIC_PAGES } from '@shared/protocol/outputs';
import { Hono, type Context } from 'hono';
import type { IncomingMessage } from 'node:http';
import { cookieFor } from '../network/access';
import { holdersIn, mayOpen } from '../network/holders';
import { type ApiNeeds, createApi, isRoles, notTheirs } from './api';
import { STANDBY_PATH } from './standby-routes';

export interface RoutesNeeds extends ApiNeeds {
  whyForeign(request: IncomingMessage): string | undefined;
  answer(request: Request): Promise<Response>;
}

/** All that is served through a tunnel or proxy. */
const FOR_REMOTE = new RegExp(
  `^/(${[...PUBLIC_PAGES, 'favicon.ico', 'api/(state|events|standings|league|crowd(/\\w+)?)', '(assets|sounds|media|ticket)/.*'].join('|')}|)$`,
);

const MONTH_S = 30 * 24 * 3600;
const SIGN_IN = `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><title>Big Board</title>
<body style="background:#0f1117;color:#e9ecf4;font:18px system-ui;max-width:30em;margin:15vh auto;padding:0 1em">
<h1>Big Board</h1><p>This page needs a token. The console shows the host's, and the crew's links, under Connect. They are also in settings.json in your folder.</p>
<form><label>Token <input name="token" type="password" autofocus style="font:inherit"></label> <button style="font:inherit">Sign in</button></form>`;

function askToSignIn(context: Context, status: 401 | 403): Response {
  if (!context.req.header('Accept')?.includes('text/html'))
    return context.json(
      { error: "This page needs the host's token, or that of the role whose page it is." },
      status,
    );
  const policy = "default-src 'none'; style-src 'unsafe-inline'; form-action 'self'; frame-ancestors 'none'";
  return context.html(SIGN_IN, status, { 'Content-Security-Policy': policy });
}

export function createRoutes(needs: RoutesNeeds): Hono<{ Bindings: HttpBindings }> {
  const hostsPage = async (context: Context<{ Bindings: HttpBindings }>): Promise<Response> => {
    const { req } = context;
    const tokens = needs.tokens();
    const holders = holdersIn(context.env.incoming.headers, tokens, req.query('token'));
    const holder = holders.find((each) => mayOpen(each, req.path.slice(1) as HostPage));
    if (!holder) return holders.length > 0 ? askToSignIn(context, 403) : askToSignIn(context, 401);
    const page = await needs.answer(req.raw);
    page.headers.set(
      'Set-Cookie',
      `${cookieFor(tokens[holder])}; Path=/; HttpOnly; SameSite=Strict; Max-Age=${MONTH_S}`,
    );
    page.headers.set('Cache-Control', 'no-store');
    return page;
  };

  return (
    new Hono<{ Bindings: HttpBindings }>()
      // A plug-in that is a web page asks first, and without its token, whether it may send one.
      .options('/api/*', (context) =>
        context.body(null, 204, {
          'Access-Control-Allow-Origin': '*',
          'Access-Control-Allow-Headers': 'Authorization, Content-Type',
        }),
      )
      .use(async (context, next) => {
        const { incoming } = context.env;
        const isBarred = needs.isRemote(incoming) && !FOR_REMOTE.test(context.req.path);
        const error =
          needs.whyForeign(incoming) ??
          (isBarred ? 'Only screens, seats and the crowd are served at the public address.' : undefined);
        return error === undefined ? next() : context.json({ error }, 403);
      })
      .route('/api', createApi(needs))
      .all(
        `${STANDBY_PATH}*`,
        (context) => needs.standbyRoutes()?.answer(context.req.raw) ?? context.notFound(),
      )
      .on(
        'GET',
        HOST_PAGES.map((page) => `/${page}`),
        hostsPage,
      )
      .all('/files/*', (context) =>
        isRoles(context, needs) ? notTheirs(context) : needs.answer(context.req.raw),
      )
      .get('/', (context) => context.redirect('/program'))
      .get('/favicon.ico', (context) => context.body(null, 204))
      .get('*', async (context) => {
        const page = await needs.answer(context.req.raw);
        return page.ok ? page : context.notFound();
      })
      .notFound((context) => context.json({ error: 'There is no such route.' }, 404))
  );
}
