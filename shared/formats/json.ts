import { LIMITS } from '../limits';
import { joined, type Line } from './lines';
import { checkCount, error, type Problem } from './problems';

export type JsonObject = Record<string, unknown>;

export interface JsonEntry {
  line: number;
  value: JsonObject;
  /** The name of the list that holds the entry, if the file has several lists. */
  group?: string;
}

const DEEPEST = 3;

export const isObject = (value: unknown): value is JsonObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export function startOfJson(lines: readonly Line[]): string | undefined {
  const start = lines
    .slice(0, 50)
    .map(({ text }) => text.slice(0, 2000))
    .join('')
    .trimStart();
  return /^(\[\s*)?\{\s*"/.test(start) ? start : undefined;
}

function lineOfFault(lines: readonly Line[], text: string, { message }: Error): number {
  const position = /position (\d+)/.exec(message)?.[1];
  if (position === undefined) return /end of/i.test(message) ? lines.length : 1;
  return text.slice(0, Number(position)).split('\n').length;
}

/** Parses either a single JSON value, or one object per line. */
export function parseJson(lines: readonly Line[]): { value: unknown } | { problem: Problem } {
  const filled = lines.filter(({ text }) => text.trim() !== '');
  const isByLine = filled.length > 1 && filled.every(({ text }) => /^\{.*\}\s*$/.test(text));
  const text = isByLine ? `[${filled.map((line) => line.text).join(',\n')}]` : joined(lines);
  checkCount(text, /[[{]/g, LIMITS.jsonParts, 'lists and objects');
  try {
    return { value: JSON.parse(text) };
  } catch (failure) {
    const line = lineOfFault(lines, text, failure as Error);
    return { problem: error(line, `This is not valid JSON: ${(failure as Error).message}.`) };
  }
}

/** `isEntry` distinguishes an entry from an object that merely wraps a list of entries. */
function listed(
  value: unknown,
  isEntry: (value: JsonObject) => boolean,
  depth: number,
  group?: string,
): Omit<JsonEntry, 'line'>[] {
  if (depth > DEEPEST * 2) return [];
  if (Array.isArray(value)) {
    const objects = value.filter(isObject);
    return objects.some(isEntry)
      ? objects.map((each) => ({ value: each, group }))
      : objects.flatMap((each) => listed(each, isEntry, depth + 1, group));
  }
  if (!isObject(value)) return [];
  if (depth > 0 && isEntry(value)) return [{ value, group }];
  const lists = Object.entries(value).filter(([, each]) => typeof each === 'object');
  const title = [value.category, value.name, value.title].find((each) => typeof each === 'string');
  const named = (key: string): string | undefined =>
    depth > 0
      ? (title ?? group)
      : lists.filter(([, each]) => Array.isArray(each)).length > 1
        ? key
        : undefined;
  return lists.flatMap(([key, each]) => listed(each, isEntry, depth + 1, named(key)));
}

/** Finds the objects in a file's lists, even nested lists. Each gets the line of its first key, where that can be found. */
export function entriesIn(
  value: unknown,
  lines: readonly Line[],
  isEntry: (value: JsonObject) => boolean,
): JsonEntry[] {
  const entries = listed(value, isEntry, 0);
  const key = JSON.stringify(Object.keys(entries[0]?.value ?? {})[0] ?? '');
  const starts = lines.flatMap(({ number, text }) =>
    text
      .split(`${key}:`)
      .slice(1)
      .map(() => number),
  );
  return entries.map((entry, index) => ({
    ...entry,
    line: (starts.length === entries.length && starts[index]) || 1,
  }));
}
