import { guestsWaitMs, type Lookout } from '@shared/protocol/lookout';
import { moveTo } from '../link/lookout';
import type { Draft } from './outbox';

const PREFIX = '#moved=';

/** What a guest's phone carries to the standby in the URL, since browser storage isn't shared between addresses. */
export interface Luggage {
  token: string;
  drafts: [number, Draft][];
}

export function moveGuest(lookout: Lookout, luggage: () => Luggage): void {
  setTimeout(
    () => moveTo(lookout, PREFIX + encodeURIComponent(JSON.stringify(luggage()))),
    guestsWaitMs(Math.random()),
  );
}

/** Reads the luggage and removes it from the URL, where a guest might share it by accident. */
export function unpack(): Luggage | undefined {
  const { hash, pathname, search } = location;
  if (!hash.startsWith(PREFIX)) return undefined;
  history.replaceState(null, '', pathname + search);
  try {
    return JSON.parse(decodeURIComponent(hash.slice(PREFIX.length))) as Luggage;
  } catch {
    return undefined;
  }
}
