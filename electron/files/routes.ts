import { Hono, type Context, type MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { formatMegabytes, LIMITS } from '@shared/limits';
import { toSaveSchema } from '@shared/protocol/editing';
import { Refusal, refuse } from '@shared/refusal';
import type { ShowLoop } from '../show/show-loop';
import { bearerOf, sameSecret } from '../server/access';
import { parseAs } from '../storage/json';
import { newDocument, openDocument, saveDocument } from './documents';
import type { FileService } from './file-service';
import type { FilesHost } from './host';

type Host = FilesHost & {
  readonly files: FileService;
  readonly loop: ShowLoop;
  readonly server: { readonly token: string };
};

const within = (maxSize: number): MiddlewareHandler =>
  bodyLimit({
    maxSize,
    onError: (context) =>
      context.json({ error: `The file is larger than the limit of ${formatMegabytes(maxSize)}.` }, 413),
  });

/** Whole files, to and from a console. They are too large for messages, in a window or a browser. */
export function createFileRoutes(host: Host): Hono {
  const answer = (context: Context, work: () => object | void): Response => {
    try {
      return context.json(work() ?? {});
    } catch (failure) {
      if (!(failure instanceof Refusal)) throw failure;
      return context.json({ error: failure.message }, 409);
    } finally {
      host.loop.act();
    }
  };

  return (
    new Hono()
      .basePath('/files')
      .use(async (context, next) =>
        sameSecret(bearerOf(context.req.header('Authorization')), host.server.token)
          ? next()
          : context.json({ error: "This needs the host's token." }, 401),
      )
      .get('/document', (context) => {
        const { path, kind = '' } = context.req.query();
        return answer(context, () =>
          path === undefined ? newDocument(kind) : openDocument(host, host.files.find(path)),
        );
      })
      // As JSON, a bank is somewhat larger than as a file.
      .post('/document', within(2 * LIMITS.bankBytes), async (context) => {
        const document = parseAs(toSaveSchema, await context.req.text());
        return answer(context, () => saveDocument(host, document ?? refuse('That is not a document.')));
      })
      .post('/upload', within(LIMITS.packBytes), async (context) => {
        const bytes = new Uint8Array(await context.req.arrayBuffer());
        return answer(context, () => host.files.previewUpload(context.req.query('name') ?? '', bytes));
      })
  );
}
