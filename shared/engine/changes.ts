import jsonPatch from 'fast-json-patch';
import { z } from 'zod';

/** One value that changed, by JSON Pointer. No `from` means that it was added, and no `to` that it was removed. */
export const changeSchema = z.object({
  path: z.string(),
  from: z.unknown().optional(),
  to: z.unknown().optional(),
});

export type Change = z.infer<typeof changeSchema>;

export function changesBetween(before: object, after: object): Change[] {
  const changes: Change[] = [];
  let from: unknown;
  // Asked to be invertible, the comparison puts a test of the old value before each replacement and removal.
  for (const operation of jsonPatch.compare(before, after, true)) {
    if (operation.op === 'test') from = operation.value;
    else if (operation.op === 'add') changes.push({ path: operation.path, to: operation.value });
    else
      changes.push({
        path: operation.path,
        from,
        ...(operation.op === 'replace' && { to: operation.value }),
      });
  }
  return changes;
}

export function reversed(changes: readonly Change[]): Change[] {
  return changes.toReversed().map(({ path, from, to }) => ({ path, from: to, to: from }));
}

/** Changes the target in place. Throws if a path leads nowhere. */
export function applyChanges(target: object, changes: readonly Change[]): void {
  for (const { path, from, to } of changes) {
    const op = to === undefined ? 'remove' : from === undefined ? 'add' : 'replace';
    jsonPatch.applyOperation(target, { op, path, value: to });
  }
}

export function copyOf<T>(value: T): T {
  return JSON.parse(JSON.stringify(value)) as T;
}

/** Whether the value is still the one that the change was made to. */
export function startsFrom(target: object, { path, from }: Change): boolean {
  const value = path
    .split('/')
    .slice(1)
    .reduce<unknown>((within, key) => (within as Record<string, unknown> | null | undefined)?.[key], target);
  return JSON.stringify(value) === JSON.stringify(from);
}
