import { PAGE_LABELS, PHONE_PAGES, SCREEN_PAGES } from '@shared/protocol/outputs';
import { getMimeType } from 'hono/utils/mime';
import { openAsBlob } from 'node:fs';
import parseRange from 'range-parser';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { Folders } from '../storage/folders';
import type { MediaLibrary } from '../library/media-library';

const POLICY = "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'none'";
const CONTENT_POLICY = `${POLICY}; frame-ancestors 'none'`;
/** OBS adds its Custom CSS to the page, and that may name a font or a picture from elsewhere. No secret is on these pages. A remote phone frames one. */
const ON_AIR_POLICY = `${POLICY}; frame-ancestors 'self'; style-src 'self' 'unsafe-inline' data: https:; font-src 'self' data: https:; img-src 'self' data: https:`;
/** In a browser, sockets also go to the crowd's port and to the standby, and old Safari doesn't count even our own as 'self'. */
const SOCKETS = "; connect-src 'self' ws: wss:";
function policyFor({ pathname, protocol }: URL): string {
  const policy = SCREEN_PAGES.some((page) => pathname === `/${page}`) ? ON_AIR_POLICY : CONTENT_POLICY;
  return protocol === 'http:' && pathname !== '/console' ? policy + SOCKETS : policy;
}

/** Matches built assets, whose names change with their contents. */
const BUILT = /^\/assets\/.*-[\w-]{8}\.\w+$/;
const PLAYED = /^\/(media|sounds)\//;
const MOST_READ_WHOLE = 4 * 1024 * 1024;
const COMPRESSIBLE = /\.(js|css|svg)$/;

/** A hall's phones all fetch the same few files, through one access point. */
const compressed = new Map<string, Promise<Buffer<ArrayBuffer>>>();

function readCompressed(file: string): Promise<Buffer<ArrayBuffer>> {
  const bytes = compressed.get(file) ?? readFile(file).then((plain) => promisify(gzip)(plain, { level: 9 }));
  compressed.set(file, bytes);
  bytes.catch(() => compressed.delete(file));
  return bytes;
}
/** A file name with no way out of its folder. */
const SERVED = /^\/(assets|sounds)\/(\w[\w.-]*)$/;

function fileFor(pathname: string, folders: Folders): string | undefined {
  if (PHONE_PAGES.some((page) => pathname === `/${page}`)) return path.join(folders.pages, 'phone.html');
  if (Object.hasOwn(PAGE_LABELS, pathname.slice(1))) return path.join(folders.pages, 'index.html');
  const [, kind, name] = SERVED.exec(pathname) ?? [];
  if (name === undefined) return undefined;
  return kind === 'assets'
    ? path.join(folders.pages, 'assets', name)
    : path.join(folders.shippedSounds, name);
}

const notFound = (): Response => new Response('Not found', { status: 404 });

/** Safari plays nothing from a server that ignores `Range`. */
async function inRange(file: string, wanted: string, others: Record<string, string>): Promise<Response> {
  const whole = await openAsBlob(file);
  const headers = { ...others, 'Accept-Ranges': 'bytes' };
  const ranges = wanted.startsWith('bytes=') ? parseRange(whole.size, wanted, { combine: true }) : -2;
  if (ranges === -1)
    return new Response(null, { status: 416, headers: { 'Content-Range': `bytes */${whole.size}` } });
  const range = ranges !== -2 && ranges.length === 1 ? ranges[0] : undefined;
  const part = range ? whole.slice(range.start, range.end + 1) : whole;
  // A stream costs the main thread a turn for each small piece, and a launch fetches every sound.
  return new Response(!range && whole.size <= MOST_READ_WHOLE ? await readFile(file) : part.stream(), {
    status: range ? 206 : 200,
    headers: {
      ...headers,
      'Content-Length': String(part.size),
      ...(range && { 'Content-Range': `bytes ${range.start}-${range.end}/${whole.size}` }),
    },
  });
}

/** Answers a screen's request for its page, scripts, fonts, sounds and pictures. */
export async function servePage(request: Request, folders: Folders, media: MediaLibrary): Promise<Response> {
  const url = new URL(request.url);
  const { pathname, protocol } = url;
  const isShared = protocol === 'http:' && BUILT.test(pathname);
  const zips =
    isShared && COMPRESSIBLE.test(pathname) && request.headers.get('Accept-Encoding')?.includes('gzip');
  const file = fileFor(pathname, folders) ?? media.pathOf(url);
  if (!file) return notFound();
  const headers = {
    'Content-Type': getMimeType(file.toLowerCase()) ?? 'application/octet-stream',
    'Content-Security-Policy': policyFor(url),
    ...(isShared && { 'Cache-Control': 'max-age=31536000, immutable', Vary: 'Accept-Encoding' }),
    ...(zips && { 'Content-Encoding': 'gzip' }),
    'Referrer-Policy': 'no-referrer',
    'X-Content-Type-Options': 'nosniff',
  };
  try {
    if (PLAYED.test(pathname)) return await inRange(file, request.headers.get('Range') ?? '', headers);
    return new Response(await (zips ? readCompressed(file) : readFile(file)), { headers });
  } catch {
    return notFound();
  }
}
