import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';

export const STANDBY_PATH = '/standby/';

/** The part of the server that is for the other computer of a pair. */
export interface StandbyRoutes {
  answer(request: Request): Response | Promise<Response>;
  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void;
  /** For `/api/status`. */
  status(): object;
}
