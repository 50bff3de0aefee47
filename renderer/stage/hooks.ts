import { compareStructural, reaction, untracked } from 'mobx';
import { createContext, useEffect, useLayoutEffect, useRef, useState } from 'react';
import { showsGame } from '@shared/protocol/presentation';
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
/** About what the compositor takes over a frame without a graphics card. */
const TRAIL_MS = 8;

/** One page of a long list at a time, turning by itself. */
export function usePaging<T>(
  items: readonly T[],
  perPage: number,
): { shown: T[]; page: number; pages: number } {
  const pages = Math.max(1, Math.ceil(items.length / perPage));
  const page = useBeats(pages > 1 ? PAGE_MS : undefined) % pages;
  return { shown: items.slice(page * perPage, (page + 1) * perPage), page, pages };
}

/** A game's value, one frame late: for what is slow to draw and can wait while the answer to a key is drawn. */
export function useTrailing<T>(read: () => T): T {
  const [value, setValue] = useState(() => untracked(read));
  const reader = useRef(read);
  useLayoutEffect(() => {
    const { game } = store.audience;
    let frame = 0;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const stop = reaction(
      () =>
        store.audience.game === game && (store.view?.host ?? showsGame(store.audience.presentation.onAir))
          ? { latest: reader.current() }
          : undefined,
      (changed) => {
        if (changed) timer = setTimeout(() => setValue(changed.latest), TRAIL_MS);
      },
      // By the next frame, whatever showed a seat that has gone has itself gone.
      { equals: compareStructural, scheduler: (run) => (frame = requestAnimationFrame(run)) },
    );
    return () => {
      stop();
      cancelAnimationFrame(frame);
      clearTimeout(timer);
    };
  }, []);
  return value;
}

/** True in the console's small preview, which leaves the processor to the audience's screens. */
export const InPreview = createContext(false);
