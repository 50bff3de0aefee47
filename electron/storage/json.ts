import type { z } from 'zod';

/** Undefined unless the text is JSON of this shape. */
export function parseAs<T>(schema: z.ZodType<T>, json: string | undefined): T | undefined {
  try {
    return schema.parse(JSON.parse(json ?? ''));
  } catch {
    return undefined;
  }
}
