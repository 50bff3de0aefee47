import { maxBy } from 'es-toolkit';
import type { Book } from './book';
import { type Edit } from './book';

type AnyBook = Pick<Book<object>, 'editedAt' | 'step'> & Record<'done' | 'undone', readonly Edit[]>;

let latest = 0;

/** Marks changes as one edit of the host's, which they can undo. */
export function edit(label: string): Edit {
  return { label, at: nextMoment() };
}

/** Never the same twice, since edits are told apart by their time. */
function nextMoment(): number {
  return (latest = Math.max(latest + 1, Date.now()));
}

/** The edit that undo or redo would take next, over all of these books. It is no older than `since`. */
export function nextEdit(books: readonly AnyBook[], is: 'undo' | 'redo', since: number): Edit | undefined {
  const next = maxBy(
    books.flatMap((book) => stackOf(book, is).slice(-1)),
    ({ at }) => at,
  );
  // A new edit in any book ends what could be redone in the others.
  const earliest = is === 'undo' ? since : Math.max(...books.map(({ editedAt }) => editedAt));
  return next && next.at >= earliest ? next : undefined;
}

/** Undoes or redoes that edit, in each book that it touched. */
export function stepThrough(books: readonly AnyBook[], is: 'undo' | 'redo', { at }: Edit): void {
  const now = nextMoment();
  for (const book of books) while (stackOf(book, is).at(-1)?.at === at) book.step(is, now);
}

function stackOf(book: AnyBook, is: 'undo' | 'redo'): readonly Edit[] {
  return is === 'undo' ? book.done : book.undone;
}
