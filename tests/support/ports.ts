import { once } from 'node:events';
import { createServer } from 'node:net';

/** Finds a free port, for a program that must be told which port to use. */
export async function freePort(): Promise<number> {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}
