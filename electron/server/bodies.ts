import { LIMITS } from '@shared/limits';
import { TOO_LARGE } from '@shared/protocol/rate-limit';
import { describeIssues } from '@shared/refusal';
import type { Context } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import type { z } from 'zod';

export const limitedBody = bodyLimit({
  maxSize: LIMITS.messageBytes,
  onError: (context) => context.json({ error: TOO_LARGE }, 413),
});

/** Answers 400 unless the body is JSON of this shape, whatever its Content-Type says. */
export async function withBody<T>(
  context: Context,
  schema: z.ZodType<T>,
  act: (body: T) => Promise<Response>,
): Promise<Response> {
  const text = await context.req.text();
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    return context.json({ error: 'The body is not JSON.' }, 400);
  }
  const { data, error } = schema.safeParse(json);
  return error ? context.json({ error: describeIssues(error) }, 400) : act(data);
}
