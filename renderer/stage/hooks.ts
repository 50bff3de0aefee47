import { createContext, useEffect, useState } from 'react';
import { store } from '../link/store';

/** Whether this element came in by an action, and so may make an entrance, or was only restored. */
export function useEntrance(): boolean {
  return useState(() => store.lively)[0];
}

/** A value that follows `ms` behind, or at once when that is 0. */
export function useLate<T>(value: T, ms: number): T {
  const [late, setLate] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setLate(value), ms);
    return () => clearTimeout(timer);
  }, [value, ms]);
  return ms === 0 ? value : late;
}

/** Counts up once in each period, from 0 whenever the period changes. */
export function useBeats(ms: number | undefined): number {
  const [beats, setBeats] = useState(0);
  useEffect(() => {
    const timer = ms === undefined ? undefined : setInterval(() => setBeats((count) => count + 1), ms);
    return () => {
      clearInterval(timer);
      setBeats(0);
    };
  }, [ms]);
  return beats;
}

const PAGE_MS = 4000;

/** One page of a long list at a time, turning by itself. */
export function usePaging<T>(
  items: readonly T[],
  perPage: number,
): { shown: T[]; page: number; pages: number } {
  const pages = Math.max(1, Math.ceil(items.length / perPage));
  const page = useBeats(pages > 1 ? PAGE_MS : undefined) % pages;
  return { shown: items.slice(page * perPage, (page + 1) * perPage), page, pages };
}

/** True in the console's small preview, which leaves the processor to the audience's screens. */
export const InPreview = createContext(false);
