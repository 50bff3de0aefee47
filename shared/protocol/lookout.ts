/** Where the standby is, and the socket there that will say when it has taken over. */
export interface Lookout {
  address: string;
  path: string;
  /** The token to use there, if this is one of the crew's pages. */
  token?: string;
}

export const LOOKOUT_PATH = '/standby/lookout';

/** How long a guest's phone waits before moving to the standby. This lets the screens go first, and spreads the load. */
export const guestsWaitMs = (share: number): number => 700 + share * 3000;
