import { openAsBlob } from 'node:fs';
import type { IncomingMessage } from 'node:http';
import path from 'node:path';
import type { Duplex } from 'node:stream';
import { Hono, type MiddlewareHandler } from 'hono';
import { WebSocketServer } from 'ws';
import { z } from 'zod';
import { LIMITS } from '@shared/limits';
import { LOOKOUT_PATH } from '@shared/protocol/lookout';
import { bearerOf, sameSecret, turnAway } from '../network/access';
import { pairOf } from '../network/lookout';
import { limitedBody, withBody } from '../server/bodies';
import { type StandbyRoutes, STANDBY_PATH } from '../server/standby-routes';
import type { Storage } from '../storage/open';
import { claimSchema, FEED_PATH } from './messages';
import type { Standby } from './standby';

const NOT_PAIRED = 'The main computer does not know this token. End the pairing here, and pair them again.';
const pairSchema = z.object({ code: z.string().max(20), version: z.string().max(40) });

/** The routes that the other computer of a pair, and its pages, can call. */
export function routesOf(standby: Standby, { settings, folders }: Storage): StandbyRoutes {
  const sockets = new WebSocketServer({
    noServer: true,
    clientTracking: false,
    maxPayload: LIMITS.messageBytes,
  });
  const isPartner = (authorization: string | undefined): boolean =>
    sameSecret(bearerOf(authorization), standby.token);
  const partnerOnly: MiddlewareHandler = async (context, next) => {
    const authorization = context.req.header('Authorization');
    return isPartner(authorization) ? next() : context.json({ error: NOT_PAIRED }, authorization ? 403 : 401);
  };

  const routes = new Hono()
    .basePath(STANDBY_PATH)
    .post('/pair', limitedBody, (context) =>
      withBody(context, pairSchema, async ({ code, version }) => {
        const error = standby.whyUnfit(version) ?? standby.invitation.whyRefused(code);
        return error ? context.json({ error }, 403) : context.json({ token: standby.token });
      }),
    )
    .post('/claim', partnerOnly, limitedBody, (context) =>
      withBody(context, claimSchema, async (claim) => {
        standby.hear(claim);
        return context.json(standby.claim);
      }),
    )
    .get('/file', partnerOnly, async (context) => {
      const { file = '' } = context.req.query();
      if (!standby.feed) return context.json({ error: 'No standby is connected.' }, 409);
      const blob =
        standby.feed.offers(file) &&
        (await openAsBlob(path.join(folders.data, file)).catch(() => false as const));
      if (!blob) return context.json({ error: 'There is no such file.' }, 404);
      // The length lets the standby detect a truncated file, as happens if the file changes while it is being sent.
      return new Response(blob.stream(), { headers: { 'Content-Length': String(blob.size) } });
    });

  function upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    const { pathname, searchParams } = new URL(request.url ?? '', 'http://here');
    const { pair, term, version = '', address = '', seasons = '' } = Object.fromEntries(searchParams);
    if (pathname === LOOKOUT_PATH && pair === pairOf(settings.value))
      return sockets.handleUpgrade(request, socket, head, (opened) =>
        standby.lookouts.add(opened, Number(term), settings.value.standby),
      );
    if (pathname !== FEED_PATH) return turnAway(socket, 404, 'There is no such route.');
    if (!isPartner(request.headers.authorization)) return turnAway(socket, 403, NOT_PAIRED);
    const unfit = standby.whyUnfit(version, address);
    if (unfit) return turnAway(socket, 409, unfit);
    sockets.handleUpgrade(request, socket, head, (opened) => standby.feedTo(opened, seasons.split(',')));
  }

  function status(): object {
    const { role, connection, copy } = standby.view;
    const upToDate = role === 'leads' ? (standby.feed?.isConfirmed ?? false) : connection.state === 'up';
    return { role, upToDate, canTakeOver: copy !== null, says: connection.says };
  }

  return { answer: (request) => routes.fetch(request), upgrade, status };
}
