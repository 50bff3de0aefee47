import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { getMimeType } from 'hono/utils/mime';
import { PAGE_LABELS } from '@shared/protocol/outputs';
import type { Folders } from '../storage/folders';
import type { MediaLibrary } from '../storage/media-library';

const CONTENT_POLICY =
  "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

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
      'Content-Security-Policy': CONTENT_POLICY,
      'Referrer-Policy': 'no-referrer',
      'X-Content-Type-Options': 'nosniff',
    },
  });
}
