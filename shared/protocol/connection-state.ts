/** How a connection to another program stands. */
export interface ConnectionState {
  state: 'off' | 'up' | 'down';
  says: string;
}

export const CONNECTION_OFF: ConnectionState = { state: 'off', says: '' };
