import { randomUUID } from 'node:crypto';
import path from 'node:path';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';

export const TICKET_PATH = '/ticket/';

// A picture can be an SVG, which must not run as one of our pages.
const POLICY = "sandbox; default-src 'none'; style-src 'unsafe-inline'";

export interface Picture {
  bytes: Buffer<ArrayBuffer>;
  type: string;
}

export const dataUrlOf = ({ bytes, type }: Picture): string =>
  `data:${type};base64,${bytes.toString('base64')}`;

/** Addresses that nobody can guess, each for one file and only until it is revoked. They say nothing of the file. */
export class Tickets {
  readonly #files = new Map<string, { file: string; isDownload: boolean }>();
  readonly #pictures = new Map<string, Promise<Picture | undefined>>();
  readonly #routes = new Hono().get('*', async (context, next) => {
    context.header('Content-Security-Policy', POLICY);
    const picture = await this.#pictures.get(context.req.path);
    if (picture)
      return context.body(picture.bytes, 200, {
        'Content-Type': picture.type,
        'Cache-Control': 'private, max-age=86400, immutable',
      });
    const ticket = this.#files.get(context.req.path);
    if (!ticket) return next();
    context.header('Cache-Control', 'no-store');
    if (ticket.isDownload) context.header('Content-Disposition', 'attachment');
    return serveStatic({ path: ticket.file })(context, next);
  });

  issue(file: string): string {
    return this.#add(randomUUID(), file, false);
  }

  /** It is served from memory, and a browser may keep it. */
  issuePicture(picture: Promise<Picture | undefined>): string {
    const url = TICKET_PATH + randomUUID();
    this.#pictures.set(url, picture);
    return url;
  }

  /** A browser names the download by the last part of its address. */
  issueDownload(file: string): string {
    return this.#add(`${randomUUID()}/${path.basename(file).replace(/[^\w.-]+/g, '-')}`, file, true);
  }

  revoke(url: string): void {
    this.#files.delete(url);
    this.#pictures.delete(url);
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
