import { z } from 'zod';
import { at } from '../lists';
import { Answers, askedSchema, replySchema, type Verdict } from './answers';
import { type Change, changeSchema } from './changes';

/**
 * One thing that happened, with its results. A `join` belongs to the action before it, and is undone with it.
 * A `note` is only for the log. A `time` is a running clock's reading: it belongs to the latest action, and is not logged.
 * A `crowd` record holds polls and answers, which no undo takes back.
 */
export const recordSchema = z.object({
  type: z.enum(['do', 'join', 'undo', 'redo', 'note', 'time', 'crowd']),
  at: z.number(),
  label: z.string(),
  forced: z.boolean().optional(),
  changes: z.array(changeSchema),
  /**
   * The right choices of the polls that this record settled, by key. They share its line in the journal, so
   * that a crash can't save one without the other.
   */
  settles: z.record(z.string(), z.array(z.int())).optional(),
  asked: z.array(askedSchema).optional(),
  /** By the key of their poll. */
  replies: z.record(z.string(), z.array(replySchema)).optional(),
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
  verdicts: Verdict[];
}

const PREFIXES: Partial<Record<ShowRecord['type'], string>> = { undo: 'Undo: ', redo: 'Redo: ' };

export function logEntryOf({ type, at: time, label, forced = false }: ShowRecord): LogEntry {
  return { at: time, label: (PREFIXES[type] ?? '') + label, forced };
}

/** Everything that has happened in a show. Records are kept as their JSON, which is far smaller than as objects. */
export class History {
  readonly lines: string[] = [];
  readonly log: LogEntry[] = [];
  readonly answers = new Answers();
  readonly #done: StoredAction[] = [];
  readonly #undone: StoredAction[] = [];
  /** Whether the latest record is part of the latest action, so that another can join it. */
  #canJoin = false;

  get depth(): number {
    return this.#done.length;
  }

  get undoLabel(): string | undefined {
    return this.#done.at(-1)?.label;
  }

  get redoLabel(): string | undefined {
    return this.#undone.at(-1)?.label;
  }

  add(record: ShowRecord, line = JSON.stringify(record)): void {
    const index = this.lines.push(line) - 1;
    if (record.type === 'crowd') return this.#addAnswers(record);

    const { type, label, settles = {} } = record;
    const verdicts = Object.entries(settles).map(([key, right]) => ({ key, right, at: record.at }));
    if (type === 'undo') this.#move(this.#done, this.#undone);
    else if (type === 'redo') this.#move(this.#undone, this.#done);
    else if (type !== 'note') {
      if (type === 'do' || (type === 'join' && !this.#canJoin)) {
        this.#done.push({ label, records: [], verdicts: [] });
        this.#undone.length = 0;
      }
      this.#done.at(-1)?.records.push(index);
      this.#done.at(-1)?.verdicts.push(...verdicts);
    }
    this.answers.judge(verdicts, true);
    if (type !== 'time') {
      this.#canJoin = type === 'do' || type === 'join';
      this.log.push(logEntryOf(record));
    }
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

  #addAnswers({ asked = [], replies = {} }: ShowRecord): void {
    for (const poll of asked) this.answers.ask(poll);
    for (const [key, all] of Object.entries(replies)) for (const reply of all) this.answers.reply(key, reply);
  }

  #move(from: StoredAction[], to: StoredAction[]): void {
    const action = from.pop();
    if (!action) return;
    to.push(action);
    this.answers.judge(action.verdicts, to === this.#done);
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
