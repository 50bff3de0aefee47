import { z } from 'zod';
import { at } from '../lists';
import { changeSchema, type Change } from './changes';

/**
 * One thing that happened, with its results. A `join` belongs to the action before it, and is undone with it.
 * A `note` is only for the log. A `time` is a running clock's reading: it belongs to the latest action, and is not logged.
 */
export const recordSchema = z.object({
  type: z.enum(['do', 'join', 'undo', 'redo', 'note', 'time']),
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

export interface Undoable {
  label: string;
  changes: Change[];
}

interface StoredAction {
  label: string;
  /** Indexes of lines. */
  records: number[];
}

const PREFIXES: Partial<Record<ShowRecord['type'], string>> = { undo: 'Undo: ', redo: 'Redo: ' };

export function logEntryOf({ type, at: time, label, forced = false }: ShowRecord): LogEntry {
  return { at: time, label: (PREFIXES[type] ?? '') + label, forced };
}

/** Everything that has happened in a show. Records are kept as their JSON, which is far smaller than as objects. */
export class History {
  readonly lines: string[] = [];
  readonly log: LogEntry[] = [];
  /** The actions that have been undone, and not done again. */
  readonly takenBack = new Set<number>();
  readonly #done: StoredAction[] = [];
  readonly #undone: StoredAction[] = [];
  /** Whether the latest record is part of the latest action, so that another can join it. */
  #canJoin = false;

  get depth(): number {
    return this.#done.length;
  }

  /** Names the latest action for good, by its first line. -1 before any. */
  get lastAction(): number {
    return this.#done.at(-1)?.records[0] ?? -1;
  }

  get undoLabel(): string | undefined {
    return this.#done.at(-1)?.label;
  }

  get redoLabel(): string | undefined {
    return this.#undone.at(-1)?.label;
  }

  add(record: ShowRecord, line = JSON.stringify(record)): string {
    const { type, label } = record;
    const index = this.lines.length;
    if (type === 'undo') this.takenBack.add(this.lastAction);
    if (type === 'time' || (type === 'join' && this.#canJoin)) this.#done.at(-1)?.records.push(index);
    else if (type === 'undo') this.#undone.push(...this.#done.splice(-1));
    else if (type === 'redo') this.#done.push(...this.#undone.splice(-1));
    else if (type !== 'note') {
      this.#done.push({ label, records: [index] });
      this.#undone.length = 0;
    }
    if (type === 'redo') this.takenBack.delete(this.lastAction);
    this.lines.push(line);
    if (type !== 'time') {
      this.#canJoin = type === 'do' || type === 'join';
      this.log.push(logEntryOf(record));
    }
    return line;
  }

  recordAt(index: number): ShowRecord {
    return JSON.parse(at(this.lines, index)) as ShowRecord;
  }

  lastDone(): Undoable | undefined {
    return this.#read(this.#done.at(-1));
  }

  lastUndone(): Undoable | undefined {
    return this.#read(this.#undone.at(-1));
  }

  #read(action: StoredAction | undefined): Undoable | undefined {
    return (
      action && {
        label: action.label,
        changes: action.records.flatMap((index) => this.recordAt(index).changes),
      }
    );
  }
}
