import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import type { Hono } from 'hono';
import { range } from '@shared/lists';

const USUAL_PORT = 7373;
const PORTS_TO_TRY = 50;
const LOOPBACK = '127.0.0.1';

export type Listening = { address: string; problem: null } | { address: null; problem: string };

async function tryPort(server: Server, port: number): Promise<NodeJS.ErrnoException | undefined> {
  try {
    await once(server.listen(port, LOOPBACK), 'listening');
    return undefined;
  } catch (error) {
    return error as NodeJS.ErrnoException;
  }
}

/** Never throws: a show can run without its server. */
export async function listen(api: Hono, port: number | undefined): Promise<Listening> {
  // Electron's own protocol handler needs the real Request and Response classes.
  const answer = getRequestListener(api.fetch, { overrideGlobalObjects: false });
  const server = createServer((request, response) => void answer(request, response));
  let failure: NodeJS.ErrnoException | undefined;
  for (const candidate of port === undefined
    ? range(PORTS_TO_TRY).map((offset) => USUAL_PORT + offset)
    : [port]) {
    failure = await tryPort(server, candidate);
    if (!failure)
      return { address: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}`, problem: null };
  }
  const cause = failure?.code === 'EADDRINUSE' ? `port ${port ?? USUAL_PORT} is in use` : failure?.message;
  return { address: null, problem: `Remote control is off: ${cause}. Start with another --port.` };
}
