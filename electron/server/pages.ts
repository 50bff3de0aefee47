import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { getMimeType } from 'hono/utils/mime';
import { OUTPUTS, PAGE_LABELS } from '@shared/protocol/outputs';
import type { Folders } from '../storage/folders';
import type { MediaLibrary } from '../storage/media-library';

const CONTENT_POLICY =
  "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

/** OBS adds its Custom CSS to the page, and that may name a font or a picture from elsewhere. No secret is on these pages. */
const ON_AIR_POLICY = `${CONTENT_POLICY}; style-src 'self' 'unsafe-inline' data: https:; font-src 'self' data: https:; img-src 'self' data: https:`;
const ON_AIR = new Set([...OUTPUTS, 'strip'].map((page) => `/${page}`));
/** A file name with no way out of its folder. */
const SERVED = /^\/(assets|sounds)\/(\w[\w.-]*)$/;

function fileFor(pathname: string, folders: Folders): string | undefined {
  if (Object.hasOwn(PAGE_LABELS, pathname.slice(1))) return path.join(folders.pages, 'index.html');
  const [, kind, name] = SERVED.exec(pathname) ?? [];
  if (name === undefined) return undefined;
  return kind === 'assets'
    ? path.join(folders.pages, 'assets', name)
    : path.join(folders.shippedSounds, name);
}

/** Answers a screen's request for its page, scripts, fonts, sounds and pictures. */
export async function servePage(pathname: string, folders: Folders, media: MediaLibrary): Promise<Response> {
  const file = fileFor(pathname, folders) ?? media.pathOf(pathname);
  const body = file && (await readFile(file).catch(() => undefined));
  if (!file || !body) return new Response('Not found', { status: 404 });
  return new Response(body, {
    headers: {
      'Content-Type': getMimeType(file.toLowerCase()) ?? 'application/octet-stream',
      'Content-Security-Policy': ON_AIR.has(pathname) ? ON_AIR_POLICY : CONTENT_POLICY,
      'Referrer-Policy': 'no-referrer',
      'X-Content-Type-Options': 'nosniff',
    },
  });
}
