/** Where the standby is, and the socket there that will say when it has taken over. */
export interface Lookout {
  address: string;
  path: string;
  /** For one of the crew's pages. */
  token?: string;
}

export const LOOKOUT_PATH = '/standby/lookout';

/** How long a guest's phone waits before it moves. The screens go first, and a whole hall must not ask for the page at once. */
export const guestsWaitMs = (share: number): number => 700 + share * 3000;
