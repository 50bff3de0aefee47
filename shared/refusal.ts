import type { z } from 'zod';

/** Thrown by a rule that declines to act. The message is for the operator, and nothing changes. */
export class Refusal extends Error {}

export function refuse(reason: string): never {
  throw new Refusal(reason);
}

export type Outcome =
  | { ok: true }
  /** `invalid` is a request that makes no sense; `refused` is one that the show declines just now. */
  | { ok: false; why: 'invalid' | 'refused'; error: string };

export const DONE: Outcome = { ok: true };

export function invalid(error: string): Outcome {
  return { ok: false, why: 'invalid', error };
}

export function refused(error: string): Outcome {
  return { ok: false, why: 'refused', error };
}

export function describeIssues(error: z.ZodError): string {
  return error.issues
    .map(({ path, message }) => (path.length ? `${path.join('.')}: ${message}` : message))
    .join('; ');
}

/** Refuses a value that doesn't fit the schema. */
export function checked<T>(schema: z.ZodType<T>, value: unknown): T {
  const parsed = schema.safeParse(value);
  return parsed.success ? parsed.data : refuse(describeIssues(parsed.error));
}

export function attempt(action: () => void): Outcome {
  try {
    action();
    return DONE;
  } catch (error) {
    if (error instanceof Refusal) return refused(error.message);
    throw error;
  }
}
