import type { Show } from '@shared/engine/show';
import type { Edit } from '@shared/evening/book';
import { stepThrough } from '@shared/evening/edits';
import type { FileContext } from './context';

// Loading a file by hand is both an action of the show and an edit of the plan. Undo must take back both.

const latestLoads = new WeakMap<
  Show,
  { depth: number; label: string | undefined; by: Edit; isUndone: boolean }
>();

export function noteLoad(show: Show, by: Edit): void {
  latestLoads.set(show, { depth: show.history.depth, label: show.history.undoLabel, by, isUndone: false });
}

/** Call it after each change. */
export function followUndoOfLoad({ tonight: { show, evening }, tasks }: FileContext): void {
  const load = latestLoads.get(show);
  if (!load || load.isUndone === show.history.depth < load.depth) return;
  // Another action has taken the place of the load, which can't be redone now.
  if (load.isUndone && show.history.undoLabel !== load.label) return void latestLoads.delete(show);
  load.isUndone = !load.isUndone;
  const is = load.isUndone ? 'undo' : 'redo';
  const next = evening.plan[load.isUndone ? 'done' : 'undone'].at(-1);
  if (next?.label === load.by.label)
    queueMicrotask(() => tasks.change(() => stepThrough([evening.plan], is, next)));
}
