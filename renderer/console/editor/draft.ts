import { makeAutoObservable, observableRef } from 'mobx';
import type { Cells, Document, RowProblem } from '@shared/formats/sheet';

type Rows = readonly Cells[];

/** Each undo step holds a pointer to every row, so this limit bounds the memory that a large bank uses. */
const MOST_STEPS = 200;

/** A problem stays with its row, wherever that moves, until the row is changed. */
function problemsAfter(problems: RowProblem[], before: Rows, after: Rows): RowProblem[] {
  const places = new Map(problems.length > 0 ? after.map((cells, row) => [cells, row]) : []);
  return problems.flatMap(({ row, message }) => {
    const place = row === null ? null : places.get(before[row] ?? []);
    return place === undefined ? [] : { row: place, message };
  });
}

/** A file being edited. Rows are never changed in place, so the undo history is just a list of earlier versions. */
export class Draft {
  readonly kind: string;
  readonly game: string | undefined;
  beside: string | undefined;
  name: string;
  columns: string[];
  rows: Rows;
  /** The path at which the file was last saved. */
  savedAt: string | null;
  /** The problems found when the file was read or last saved. */
  problems: RowProblem[] = [];
  savedRows: Rows | undefined;
  past: Rows[] = [];
  future: Rows[] = [];
  #typingIn: string | undefined;
  readonly #faults = new Map<Cells, string>();

  constructor(
    { kind, game, name, beside, columns, rows }: Document,
    savedAt: string | null,
    changed: boolean,
  ) {
    this.kind = kind;
    this.game = game;
    this.beside = beside;
    this.name = name;
    this.columns = columns;
    this.rows = rows;
    this.savedAt = savedAt;
    this.savedRows = changed ? undefined : rows;
    makeAutoObservable(this, {
      rows: observableRef,
      columns: observableRef,
      savedRows: observableRef,
      past: observableRef,
      future: observableRef,
      problems: observableRef,
    });
  }

  get changed(): boolean {
    return this.rows !== this.savedRows;
  }

  get document(): Document {
    return {
      kind: this.kind,
      game: this.game,
      name: this.name,
      beside: this.beside,
      columns: this.columns,
      rows: this.rows,
    };
  }

  /** Returns the rows that failed to load and haven't been edited since. Saving them could make a mistyped answer right. */
  unmended(): RowProblem[] {
    return this.rows.flatMap((cells, row) => {
      const message = this.#faults.get(cells);
      return message === undefined ? [] : { row, message };
    });
  }

  /** Records the problems found in a file or in pasted text. */
  mark(problems: RowProblem[]): void {
    for (const { row, message, isWarning } of problems) {
      const cells = this.rows[row ?? -1];
      if (cells && !isWarning) this.#faults.set(cells, message);
    }
    this.problems = [...this.problems, ...problems];
  }

  /** Consecutive changes with the same `typingIn` are undone as one step. */
  change(rows: Rows, typingIn?: string): void {
    if (typingIn === undefined || typingIn !== this.#typingIn)
      this.past = [...this.past.slice(-MOST_STEPS), this.rows];
    this.problems = problemsAfter(this.problems, this.rows, rows);
    this.#typingIn = typingIn;
    this.future = [];
    this.rows = rows;
  }

  undo(): void {
    [this.past, this.future] = this.#step(this.past, this.future);
  }

  redo(): void {
    [this.future, this.past] = this.#step(this.future, this.past);
  }

  set(changes: Partial<Pick<Draft, 'name' | 'columns' | 'savedAt' | 'savedRows' | 'problems'>>): void {
    Object.assign(this, changes);
    this.#typingIn = undefined;
  }

  #step(from: Rows[], to: Rows[]): [Rows[], Rows[]] {
    const [rows, now] = [from.at(-1), this.rows];
    if (!rows) return [from, to];
    this.#typingIn = undefined;
    this.problems = problemsAfter(this.problems, now, rows);
    this.rows = rows;
    return [from.slice(0, -1), [...to, now]];
  }
}
