import { isEqual, isPlainObject, mapValues, omit, pick } from 'es-toolkit';
import { z } from 'zod';
import { salvaged } from '../salvage';

const EDITS_KEPT = 100;
/**
 * Only this many of a table's newest rows are validated, so that years of rows open quickly. Older rows rely
 * on their lines' checksums.
 */
const ROWS_CHECKED = 500;
/** Typing in one box is one edit, unless it pauses for this long. */
const SAME_EDIT_MS = 3000;

/** A field that is a Map is a table, and is changed row by row. Null deletes a row. Any other field is replaced whole. */
export type Patch<State> = {
  [Field in keyof State]?: State[Field] extends ReadonlyMap<string, infer Row>
    ? Record<string, Row | null>
    : State[Field];
};

/** Marks a change as one that the host can undo. Changes with the same `at` are undone together. */
export interface Edit {
  label: string;
  at: number;
}

/** One change, as it is stored. */
export interface BookLine<State = object> extends Partial<Edit> {
  is?: 'undo' | 'redo';
  patch: Patch<State>;
}

/** What a book holds: fields with defaults, and tables with the schema of a row. */
export interface Layout<Schema extends z.ZodObject, Tables extends Record<string, z.ZodType>> {
  fields: Schema;
  tables: Tables;
}

export type StateOf<Of extends Layout<z.ZodObject, Record<string, z.ZodType>>> = Readonly<
  z.infer<Of['fields']>
> & {
  readonly [Name in keyof Of['tables']]: ReadonlyMap<string, z.infer<Of['tables'][Name]>>;
};

type Fields = Record<string, unknown>;
type AnyLayout = Layout<z.ZodObject, Record<string, z.ZodType>>;

export interface Undoable<State> extends Edit {
  redo: Patch<State>;
  undo: Patch<State>;
}

let revisions = 0;

/** Moves a value from `from` to `to` for an undo or a redo. Any part that no longer equals `from` is left as it is. */
function stepped(now: unknown, from: unknown, to: unknown): unknown {
  if (isEqual(now, from)) return to;
  if (!isPlainObject(now) || !isPlainObject(from) || !isPlainObject(to)) return now;
  // Two cases of a union have no parts in common.
  if (now.kind !== from.kind || now.kind !== to.kind) return now;
  return mapValues({ ...to, ...now }, (_part, key) => stepped(now[key], from[key], to[key]));
}

/** What one owner knows. It changes only by patches, each of which is a line to store, and it keeps the history of the host's edits. */
export class Book<State extends object> {
  /** Told of each change, once it has been made. */
  readonly listeners: ((line: BookLine<State>) => void)[] = [];
  readonly done: Undoable<State>[] = [];
  /** The edits that can be redone. Here `at` is the time at which each was undone. */
  readonly undone: Undoable<State>[] = [];
  /** When the host last made an edit. */
  editedAt = 0;
  readonly #layout: AnyLayout;
  readonly #revisions = new Map<string, number>();
  readonly #created = ++revisions;
  #value: Fields;
  #batch: Fields | undefined;

  /** The name of each stored field that can't be used is added to `lost`. */
  constructor(layout: AnyLayout, stored: readonly BookLine<State>[] = [], lost: string[] = []) {
    this.#layout = layout;
    this.#value = { ...layout.fields.parse({}), ...mapValues(layout.tables, () => new Map()) };
    for (const line of stored) this.#take(line);
    if (stored.length > 0) this.#check(lost);
  }

  get value(): State {
    return this.#value as State;
  }

  /**
   * Returns a number that changes with the table, which is itself changed in place. No two books give the
   * same number.
   */
  revisionOf(table: keyof State & string): number {
    return this.#revisions.get(table) ?? this.#created;
  }

  /** Whatever is already as the patch has it is left out, and if that is everything, nothing is stored. */
  change(wanted: Patch<State>, edit?: Edit): void {
    const patch = this.#withoutUnchanged(wanted);
    if (Object.keys(patch).length > 0) this.#write({ ...edit, patch });
  }

  /** Stores all that `work` changes as one line. None of it can be undone. */
  batch<T>(work: () => T): T {
    const patch: Fields = (this.#batch = {});
    try {
      return work();
    } finally {
      this.#batch = undefined;
      if (Object.keys(patch).length > 0) this.#tell({ patch: patch as Patch<State> });
    }
  }

  /** Takes back the latest edit, or makes it again. Anything that has been changed since in some other way is left alone. */
  step(is: 'undo' | 'redo', at: number): void {
    const edit = (is === 'undo' ? this.done : this.undone).at(-1);
    if (!edit) return;
    const left = edit[is === 'undo' ? 'redo' : 'undo'] as Record<string, Fields>;
    const wanted = mapValues(edit[is] as Fields, (next, field) => {
      const table = this.#tableOf(field);
      return table
        ? mapValues(next as Fields, (row, key) => stepped(table.get(key) ?? null, left[field]?.[key], row))
        : stepped(this.#value[field], left[field], next);
    });
    const patch = this.#withoutUnchanged(wanted as Patch<State>);
    this.#write({ is, at, patch });
  }

  /** Returns the whole book as the patch that would build it from nothing. */
  asPatch(): Patch<State> {
    return mapValues(this.#value, (field) =>
      field instanceof Map ? Object.fromEntries(field) : field,
    ) as Patch<State>;
  }

  #write(line: BookLine<State>): void {
    this.#take(line);
    const batch = this.#batch;
    if (!batch) return this.#tell(line);
    for (const [field, next] of Object.entries(line.patch))
      batch[field] = this.#tableOf(field) ? Object.assign(batch[field] ?? {}, next) : next;
  }

  #tell(line: BookLine<State>): void {
    for (const listener of this.listeners) listener(line);
  }

  #take({ patch, is, label, at = 0 }: BookLine<State>): void {
    if (is) {
      const [from, to] = is === 'undo' ? [this.done, this.undone] : [this.undone, this.done];
      to.push(...from.splice(-1).map((edit) => ({ ...edit, at })));
    } else if (label !== undefined) this.#remember({ label, at, redo: patch, undo: this.#inverseOf(patch) });

    for (const [field, next] of Object.entries(patch)) {
      const table = this.#tableOf(field);
      if (!table) this.#value = { ...this.#value, [field]: next };
      else
        for (const [key, row] of Object.entries(next as Fields)) {
          if (row === null) table.delete(key);
          else table.set(key, row);
        }
      this.#revisions.set(field, ++revisions);
    }
  }

  #remember(edit: Undoable<State>): void {
    const last = this.done.at(-1);
    const keysOf = (patch: object): unknown =>
      Object.entries(patch).map(([field, next]) =>
        this.#tableOf(field) ? Object.keys(next as Fields) : field,
      );
    const goesOn =
      last?.label === edit.label &&
      edit.at - last.at < SAME_EDIT_MS &&
      isEqual(keysOf(last.redo), keysOf(edit.redo));
    if (goesOn) Object.assign(last, { at: edit.at, redo: edit.redo });
    else if (this.done.push(edit) > EDITS_KEPT) this.done.shift();
    this.undone.length = 0;
    this.editedAt = edit.at;
  }

  #inverseOf(patch: Patch<State>): Patch<State> {
    return mapValues(patch as Fields, (next, field) => {
      const table = this.#tableOf(field);
      return table ? mapValues(next as Fields, (_row, key) => table.get(key) ?? null) : this.#value[field];
    }) as Patch<State>;
  }

  #withoutUnchanged(patch: Patch<State>): Patch<State> {
    const kept = Object.entries(patch).flatMap(([field, next]) => {
      const table = this.#tableOf(field);
      if (!table) return next !== undefined && !isEqual(this.#value[field], next) ? [[field, next]] : [];
      const rows = Object.entries(next ?? {}).filter(([key, row]) => !isEqual(table.get(key) ?? null, row));
      return rows.length > 0 ? [[field, Object.fromEntries(rows)]] : [];
    });
    return Object.fromEntries(kept) as Patch<State>;
  }

  #tableOf(field: string): Map<string, unknown> | undefined {
    return Object.hasOwn(this.#layout.tables, field)
      ? (this.#value[field] as Map<string, unknown>)
      : undefined;
  }

  #check(lost: string[]): void {
    const { fields, tables } = this.#layout;
    const names = Object.keys(tables);
    this.#value = {
      ...(salvaged(fields, omit(this.#value, names), lost) ?? fields.parse({})),
      ...pick(this.#value, names),
    };
    for (const [name, schema] of Object.entries(tables)) {
      const table = this.#tableOf(name);
      for (const [key, stored] of [...(table ?? [])].slice(-ROWS_CHECKED)) {
        const row = salvaged(schema, stored, lost);
        if (row !== undefined) table?.set(key, row);
        else if (table?.delete(key)) lost.push(`${name} › ${key}`);
      }
    }
  }
}

/** Checks a whole book that has come from elsewhere. A field or a row that can't be used is left out, and named in `lost`. */
export function checkedPatch<State>(
  { fields, tables }: AnyLayout,
  given: unknown,
  lost: string[],
): Patch<State> {
  const schema = fields.extend(mapValues(tables, (row) => z.record(z.string(), row).default({})));
  return (salvaged(schema, given, lost) ?? {}) as Patch<State>;
}
