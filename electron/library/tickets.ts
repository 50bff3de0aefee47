import { randomUUID } from 'node:crypto';
import path from 'node:path';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';

export const TICKET_PATH = '/ticket/';

/** Addresses that nobody can guess, each for one file and only until it is revoked. They say nothing of the file. */
export class Tickets {
  readonly #files = new Map<string, { file: string; isDownload: boolean }>();
  readonly #routes = new Hono().get('*', async (context, next) => {
    const ticket = this.#files.get(context.req.path);
    if (!ticket) return next();
    context.header('Cache-Control', 'no-store');
    // A picture can be an SVG, which must not run as one of our pages.
    context.header('Content-Security-Policy', "sandbox; default-src 'none'; style-src 'unsafe-inline'");
    if (ticket.isDownload) context.header('Content-Disposition', 'attachment');
    return serveStatic({ path: ticket.file })(context, next);
  });

  issue(file: string): string {
    return this.#add(randomUUID(), file, false);
  }

  /** A browser names the download by the last part of its address. */
  issueDownload(file: string): string {
    return this.#add(`${randomUUID()}/${path.basename(file).replace(/[^\w.-]+/g, '-')}`, file, true);
  }

  revoke(url: string): void {
    this.#files.delete(url);
  }

  fileOf(url: string): string | undefined {
    return this.#files.get(url)?.file;
  }

  /** Streams the file, or the range that is asked for. */
  async serve(request: Request): Promise<Response> {
    return this.#routes.fetch(request);
  }

  #add(name: string, file: string, isDownload: boolean): string {
    this.#files.set(TICKET_PATH + name, { file, isDownload });
    return TICKET_PATH + name;
  }
}
