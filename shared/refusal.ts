import type { z } from 'zod';

/** Thrown by a rule that declines to act. The message is for the operator, and nothing changes. */
export class Refusal extends Error {}

export function refuse(reason: string): never {
  throw new Refusal(reason);
}

export type Outcome =
  /** `download` is the address of a file that was made for a browser. */
  | { ok: true; download?: string }
  /** `invalid` is a request that makes no sense; `refused` is one that the show declines just now. */
  | { ok: false; why: 'invalid' | 'refused'; error: string };

export const DONE: Outcome = { ok: true };

export function invalid(error: string): Outcome {
  return { ok: false, why: 'invalid', error };
}

export function refused(error: string): Outcome {
  return { ok: false, why: 'refused', error };
}

const MOST_ISSUES = 3;
/** How the validator's own messages begin. Ours are passed on as they are. */
const RAW = /^(Too (big|small)|Invalid|Unrecognized)\b/;
const KINDS: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  object: 'a group of named values',
};

/** As `Item 7 of "players"`. */
function nameAt(path: readonly PropertyKey[]): string {
  const name = path.filter((part) => typeof part === 'string').join(' › ');
  const last = path.at(-1);
  if (typeof last === 'number') return `Item ${last + 1}${name && ` of "${name}"`}`;
  return name ? `"${name}"` : 'What was given';
}

function complaintOf(issue: z.core.$ZodIssue): string {
  const unit = (origin: string): string => ({ string: ' characters', array: ' items' })[origin] ?? '';
  const verb = (origin: string): string => (unit(origin) ? 'have' : 'be');
  switch (issue.code) {
    case 'too_big':
      return `can ${verb(issue.origin)} at most ${issue.maximum.toLocaleString('en-US')}${unit(issue.origin)}`;
    case 'too_small':
      return issue.minimum === 1 && unit(issue.origin)
        ? "can't be empty"
        : `must ${verb(issue.origin)} at least ${issue.minimum.toLocaleString('en-US')}${unit(issue.origin)}`;
    case 'invalid_type':
      return issue.message.endsWith('undefined')
        ? 'is missing'
        : `must be ${KINDS[issue.expected] ?? 'something else'}`;
    case 'invalid_value':
      return `must be ${issue.values.length > 1 ? 'one of: ' : ''}${issue.values.map(String).join(', ')}`;
    case 'unrecognized_keys':
      return `has no place for ${issue.keys.map((key) => `"${key}"`).join(', ')}`;
    default:
      return 'is not in a form that can be used';
  }
}

/** Says in plain words why a value doesn't fit its schema. */
export function describeIssues({ issues }: z.ZodError): string {
  const sentences = issues.slice(0, MOST_ISSUES).map((issue) => {
    if (RAW.test(issue.message)) return `${nameAt(issue.path)} ${complaintOf(issue)}.`;
    return issue.path.length > 1 ? `${nameAt(issue.path)}: ${issue.message}` : issue.message;
  });
  return sentences.join(' ');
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

/** Passes on another command's refusal. */
export function orRefuse(outcome: Outcome): void {
  if (!outcome.ok) refuse(outcome.error);
}
