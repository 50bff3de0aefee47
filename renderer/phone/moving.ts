import { guestsWaitMs, type Lookout } from '@shared/protocol/lookout';
import { moveTo } from '../link/lookout';
import type { Draft } from './outbox';

const PREFIX = '#moved=';

/** What a guest's phone takes to the standby. A browser keeps nothing for a page at another address. */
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

/** Takes it out of the address, where a guest might share it by accident. */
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
