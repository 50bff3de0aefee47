import { useState } from 'react';
import { store } from '../../link/store';

const drafts = new Map<string, unknown>();

/** Like `useState`, for what the host types into a form. It is still there when they leave the page and come back to it in the same evening. */
export function useDraft<T>(name: string, first: T | (() => T)): [T, (next: T | ((before: T) => T)) => void] {
  const key = `${store.host.eveningId} ${name}`;
  const [value, setValue] = useState(drafts.has(key) ? (drafts.get(key) as T) : first);
  const set = (next: T | ((before: T) => T)): void => {
    // The page may have closed meanwhile, as when a refusal hands the text back.
    const before = drafts.has(key) ? (drafts.get(key) as T) : value;
    const after = next instanceof Function ? next(before) : next;
    drafts.set(key, after);
    setValue(after);
  };
  return [value, set];
}
