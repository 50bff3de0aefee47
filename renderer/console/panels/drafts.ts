import { useState } from 'react';
import { store } from '../../link/store';

const drafts = new Map<string, unknown>();

/** Like `useState`, but a form's text is kept when the host leaves the page and returns in the same evening. */
export function useDraft<T>(name: string, first: T | (() => T)): [T, (next: T | ((before: T) => T)) => void] {
  const key = `${store.host.eveningId} ${name}`;
  const [value, setValue] = useState(drafts.has(key) ? (drafts.get(key) as T) : first);
  const set = (next: T | ((before: T) => T)): void => {
    // Read from the map, since the page may have closed by now, as when refused text is put back in its field.
    const before = drafts.has(key) ? (drafts.get(key) as T) : value;
    const after = next instanceof Function ? next(before) : next;
    drafts.set(key, after);
    setValue(after);
  };
  return [value, set];
}
