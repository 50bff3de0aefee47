import { type Context, Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { createHash } from 'node:crypto';
import { appendFile, rm } from 'node:fs/promises';
import path from 'node:path';
import { pipeline } from 'node:stream/promises';
import { mediaSlotSchema } from '@shared/desk/commands/files';
import { isPlainName } from '@shared/formats/names';
import { formatMegabytes, LIMITS } from '@shared/limits';
import { checked, Refusal, refuse } from '@shared/refusal';
import { bearerOf, sameSecret } from '../network/access';
import { storedPath } from '../storage/folders';
import { hostToken } from '../storage/open';
import type { Saver } from '../storage/saver';
import type { FileContext } from './context';
import type { FileService } from './file-service';
import { newDocument } from './jobs/documents';
import { saveLarge } from './jobs/saving';
import { RECEIPT } from './jobs/shelves';
import { mendedCopyOf, noteSaved, readingsIn } from './notes';
import type { Tickets } from './tickets';

interface FileRoutesNeeds {
  files: Pick<FileService, 'previewPicked' | 'fillSlot'>;
  tickets: Pick<Tickets, 'fileOf'>;
  saver: Pick<Saver, 'confirm'>;
}

const tooLarge = (limit: number): string => `The file is larger than the limit of ${formatMegabytes(limit)}.`;

// As JSON, a bank is somewhat larger than as a file.
const BANK_SIZED = bodyLimit({
  maxSize: 2 * LIMITS.bankBytes,
  onError: (context) => context.json({ error: tooLarge(2 * LIMITS.bankBytes) }, 413),
});

/** Streams an upload to the disk. Earlier ones are dropped, unless it comes `along` with them. */
async function receive({ folders }: FileContext, { req }: Context, limit: number): Promise<string> {
  const { name = '', along } = req.query();
  if (!isPlainName(name)) refuse("That file's name can't be used. Rename it.");
  if (Number(req.header('Content-Length')) > limit) refuse(tooLarge(limit));
  if (along === undefined) await rm(folders.incoming, { recursive: true, force: true });
  const file = path.join(folders.incoming, name);
  const digest = createHash('sha256');
  async function* chunks(): AsyncGenerator<Uint8Array> {
    let size = 0;
    for await (const chunk of (req.raw.body ?? []) as AsyncIterable<Uint8Array>) {
      if ((size += chunk.length) > limit) refuse(tooLarge(limit));
      digest.update(chunk);
      yield chunk;
    }
  }
  await saveLarge(folders, file, (to) => pipeline(chunks(), to));
  await appendFile(path.join(folders.incoming, RECEIPT), `${name} ${digest.digest('hex')}\n`);
  return file;
}

/** Whole files, to and from a console. They are too large for messages, in a window or a browser. */
export function createFileRoutes(fileContext: FileContext, needs: FileRoutesNeeds): Hono {
  const { run, tasks } = fileContext;
  return new Hono()
    .basePath('/files')
    .onError((failure, context) => {
      if (!(failure instanceof Refusal)) console.error(failure);
      return context.json({ error: failure.message }, failure instanceof Refusal ? 409 : 500);
    })
    .use(async (context, next) =>
      sameSecret(bearerOf(context.req.header('Authorization')), hostToken(fileContext.settings))
        ? next()
        : context.json({ error: "This needs the host's token." }, 401),
    )
    .get('/document', async (context) => {
      const { path: file, kind = '' } = context.req.query();
      return context.json(
        file === undefined
          ? newDocument(kind)
          : await run('openDocument', mendedCopyOf(fileContext, file) ?? file, readingsIn(fileContext)),
      );
    })
    .post('/document', BANK_SIZED, async (context) => {
      const saved = await run('saveDocument', await context.req.text());
      if (saved.result === 'saved') {
        await needs.saver.confirm(saved.path);
        tasks.change(() => noteSaved(fileContext, saved));
      }
      return context.json(saved);
    })
    .post('/paste', BANK_SIZED, async (context) =>
      context.json(await run('readPasted', context.req.query('kind') ?? '', await context.req.text())),
    )
    .post('/upload', async (context) => {
      const file = await receive(fileContext, context, LIMITS.packBytes);
      // An empty `item` is the whole evening.
      const item = context.req.query('item');
      if (context.req.query('more') === undefined)
        tasks.change(() => needs.files.previewPicked(file, {}, item === '' ? null : item));
      return context.json({});
    })
    .post('/question-media', async (context) =>
      context.json({
        name: await run(
          'attachMedia',
          await receive(fileContext, context, LIMITS.videoBytes),
          context.req.query('beside'),
        ),
      }),
    )
    .post('/item', async (context) => {
      const { folders } = fileContext;
      const name = await run(
        'attachMedia',
        await receive(fileContext, context, LIMITS.videoBytes),
        undefined,
      );
      return context.json({ ownPath: storedPath(folders, path.join(folders.boards, name)) });
    })
    .post('/card', async (context) => {
      await receive(fileContext, context, LIMITS.mediaFileBytes);
      return context.json({});
    })
    .post('/media', async (context) => {
      const { kind, slot } = checked(mediaSlotSchema, {
        kind: context.req.query('kind'),
        slot: context.req.query('slot'),
      });
      await needs.files.fillSlot(kind, slot, await receive(fileContext, context, LIMITS.mediaFileBytes));
      return context.json({});
    })
    .get('/format', async (context) => {
      const file =
        needs.tickets.fileOf(context.req.query('url') ?? '') ?? refuse('That is no longer offered.');
      return context.json({ format: await run('formatOf', file) });
    });
}
