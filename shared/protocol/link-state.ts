/** How a connection to another program stands. */
export interface LinkState {
  state: 'off' | 'up' | 'down';
  says: string;
}

export const LINK_OFF: LinkState = { state: 'off', says: '' };
