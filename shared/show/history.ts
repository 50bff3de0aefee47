import { z } from 'zod';
import { at } from '../lists';
import { changeSchema, type Change } from './changes';

/**
 * One thing that happened, with its results. A `join` belongs to the step before it, and is undone with it.
 * A `note` is only for the log.
 */
export const recordSchema = z.object({
  type: z.enum(['do', 'join', 'undo', 'redo', 'note']),
  at: z.number(),
  label: z.string(),
  forced: z.boolean().optional(),
  changes: z.array(changeSchema),
});

export type ShowRecord = z.infer<typeof recordSchema>;

export interface LogEntry {
  at: number;
  label: string;
  forced: boolean;
}

export interface Step {
  label: string;
  changes: Change[];
}

const PREFIXES: Partial<Record<ShowRecord['type'], string>> = { undo: 'Undo: ', redo: 'Redo: ' };

export function logEntryOf({ type, at: time, label, forced = false }: ShowRecord): LogEntry {
  return { at: time, label: (PREFIXES[type] ?? '') + label, forced };
}

/** Everything that has happened in a show. Records are kept as their JSON, which is far smaller than as objects. */
export class History {
  readonly lines: string[] = [];
  readonly log: LogEntry[] = [];
  /** A step is the index of its first record, and runs on over the joins after it. */
  readonly #done: number[] = [];
  readonly #undone: number[] = [];
  readonly #joins = new Set<number>();

  get depth(): number {
    return this.#done.length;
  }

  get undoLabel(): string | undefined {
    return this.log[this.#done.at(-1) ?? -1]?.label;
  }

  get redoLabel(): string | undefined {
    return this.log[this.#undone.at(-1) ?? -1]?.label;
  }

  /** Whether the latest record is part of the latest step, so that another can join it. */
  get canJoin(): boolean {
    const last = this.lines.length - 1;
    return last === this.#done.at(-1) || this.#joins.has(last);
  }

  add(record: ShowRecord, line = JSON.stringify(record)): string {
    const index = this.lines.length;
    if (record.type === 'join' && this.canJoin) this.#joins.add(index);
    else if (record.type === 'undo') this.#undone.push(...this.#done.splice(-1));
    else if (record.type === 'redo') this.#done.push(...this.#undone.splice(-1));
    else if (record.type !== 'note') {
      this.#done.push(index);
      this.#undone.length = 0;
    }
    this.lines.push(line);
    this.log.push(logEntryOf(record));
    return line;
  }

  recordAt(index: number): ShowRecord {
    return JSON.parse(at(this.lines, index)) as ShowRecord;
  }

  lastDone(): Step | undefined {
    return this.#stepFrom(this.#done.at(-1));
  }

  lastUndone(): Step | undefined {
    return this.#stepFrom(this.#undone.at(-1));
  }

  #stepFrom(first: number | undefined): Step | undefined {
    if (first === undefined) return undefined;
    const { label, changes } = this.recordAt(first);
    for (let next = first + 1; this.#joins.has(next); next++) changes.push(...this.recordAt(next).changes);
    return { label, changes };
  }
}
