import type { z } from 'zod';

const MOST_REPAIRS = 1000;

type Holder = Record<PropertyKey, unknown>;

/** Removes what is at the path or, if nothing is there, the nearest thing that holds it. Returns the path that it removed. */
function removeAt(root: unknown, path: readonly PropertyKey[]): PropertyKey[] | undefined {
  const key = path.at(-1);
  if (key === undefined) return undefined;
  const outer = path.slice(0, -1);
  const holder = outer.reduce((within, part) => (within as Holder | undefined)?.[part], root);
  if (typeof holder !== 'object' || holder === null || !Object.hasOwn(holder, key))
    return removeAt(root, outer);
  if (Array.isArray(holder)) holder.splice(Number(key), 1);
  else delete (holder as Holder)[key];
  return [...path];
}

/**
 * Reads a stored value so that one bad field costs only that field: it is dropped, and its default takes its place.
 * The name of each dropped field is added to `lost`. Returns undefined if nothing can be saved.
 */
export function salvaged<T>(schema: z.ZodType<T>, stored: unknown, lost: string[]): T | undefined {
  let result = schema.safeParse(stored);
  if (result.success || stored === undefined) return result.data;
  const copy: unknown = JSON.parse(JSON.stringify(stored));
  for (let repairs = 0; !result.success && repairs < MOST_REPAIRS; repairs++) {
    const removed = removeAt(copy, result.error.issues[0]?.path ?? []);
    if (!removed) break;
    lost.push(removed.join(' › '));
    result = schema.safeParse(copy);
  }
  return result.data;
}
