import { Hono, type Context, type MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { formatMegabytes, LIMITS } from '@shared/limits';
import { toSaveSchema } from '@shared/protocol/editing';
import { Refusal, refuse } from '@shared/refusal';
import { bearerOf, sameSecret } from '../server/access';
import { parseAs } from '../storage/json';
import type { FileContext } from './context';
import { newDocument, openDocument, saveDocument } from './documents';
import type { FileService } from './file-service';

interface FileRoutesNeeds {
  files: Pick<FileService, 'find' | 'previewUpload'>;
  token(): string;
  /** Tells the screens what has changed. */
  refresh(): void;
}

const within = (maxSize: number): MiddlewareHandler =>
  bodyLimit({
    maxSize,
    onError: (context) =>
      context.json({ error: `The file is larger than the limit of ${formatMegabytes(maxSize)}.` }, 413),
  });

/** Whole files, to and from a console. They are too large for messages, in a window or a browser. */
export function createFileRoutes(fileContext: FileContext, needs: FileRoutesNeeds): Hono {
  const answer = (context: Context, work: () => object | void): Response => {
    try {
      return context.json(work() ?? {});
    } catch (failure) {
      if (!(failure instanceof Refusal)) throw failure;
      return context.json({ error: failure.message }, 409);
    } finally {
      needs.refresh();
    }
  };

  return (
    new Hono()
      .basePath('/files')
      .use(async (context, next) =>
        sameSecret(bearerOf(context.req.header('Authorization')), needs.token())
          ? next()
          : context.json({ error: "This needs the host's token." }, 401),
      )
      .get('/document', (context) => {
        const { path, kind = '' } = context.req.query();
        return answer(context, () =>
          path === undefined ? newDocument(kind) : openDocument(fileContext, needs.files.find(path)),
        );
      })
      // As JSON, a bank is somewhat larger than as a file.
      .post('/document', within(2 * LIMITS.bankBytes), async (context) => {
        const document = parseAs(toSaveSchema, await context.req.text());
        return answer(context, () =>
          saveDocument(fileContext, document ?? refuse('That is not a document.')),
        );
      })
      .post('/upload', within(LIMITS.packBytes), async (context) => {
        const bytes = new Uint8Array(await context.req.arrayBuffer());
        return answer(context, () => needs.files.previewUpload(context.req.query('name') ?? '', bytes));
      })
  );
}
