import { range } from 'es-toolkit';
import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { LIMITS } from '@shared/limits';
import { USUAL_PORT } from '@shared/protocol/standby';

const PORTS_TO_TRY = 50;
export const LOOPBACK = '127.0.0.1';

/** Gives the port, or why there is none. It never throws: a show can run without its server. */
export async function listen(
  server: Server,
  port: number | undefined,
  lan: boolean,
): Promise<number | string> {
  let failure: NodeJS.ErrnoException | undefined;
  for (const candidate of port === undefined
    ? range(PORTS_TO_TRY).map((offset) => USUAL_PORT + offset)
    : [port]) {
    try {
      await once(
        server.listen({ port: candidate, host: lan ? '0.0.0.0' : LOOPBACK, backlog: LIMITS.people }),
        'listening',
      );
      return (server.address() as AddressInfo).port;
    } catch (error) {
      failure = error as NodeJS.ErrnoException;
    }
  }
  const cause = failure?.code === 'EADDRINUSE' ? `port ${port ?? USUAL_PORT} is in use` : failure?.message;
  return `Phones, browser screens and remote control are off: ${cause}. Free it, or start with another --port.`;
}
