import { CONNECTION_OFF, type ConnectionState } from '@shared/protocol/connection-state';
import type { Partner } from '@shared/protocol/standby';
import { plural } from '@shared/kit/money';
import type { Feed } from './feed';
import type { Follower } from './follower';
import { PULSE_MS } from './messages';

// A standby counts as behind only after this long, or the status lamp would flicker with every key.

export const LATE_MS = 1000;

const up = (says: string): ConnectionState => ({ state: 'up', says });
const down = (says: string): ConnectionState => ({ state: 'down', says });

export function statusOfStandby(partner: Partner | null, feed: Feed | undefined): ConnectionState {
  if (!partner) return CONNECTION_OFF;
  const standby = `The standby, ${partner.name},`;
  if (!feed) return down(`${standby} is not connected.`);
  if (feed.behindMs > LATE_MS) return down(`${standby} has fallen behind.`);
  if (!feed.hasEvening) return down(`${standby} is copying the evening.`);
  return feed.missingFiles > 0
    ? down(`${standby} has ${plural(feed.missingFiles, 'file')} still to copy.`)
    : up(`${standby} is up to date.`);
}

export function statusOfFollowing(
  { name }: Partner,
  follower: Follower,
  missingFiles: number,
): ConnectionState {
  const { problem, isConnected, heardAt } = follower;
  if (problem) return down(problem);
  if (heardAt === undefined) return down(`Looking for the main computer, ${name}…`);
  if (!isConnected || Date.now() - heardAt > PULSE_MS + LATE_MS)
    return down(`The main computer, ${name}, is not answering.`);
  return missingFiles > 0
    ? down(`Following ${name}, with ${plural(missingFiles, 'file')} still to copy.`)
    : up(`Up to date with the main computer, ${name}.`);
}

export function statusOfReplaced({ name }: Partner): ConnectionState {
  return down(`The standby, ${name}, has taken over the show.`);
}
