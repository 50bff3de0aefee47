/** The status of a connection to another program. */
export interface ConnectionState {
  state: 'off' | 'up' | 'down';
  says: string;
}

export const CONNECTION_OFF: ConnectionState = { state: 'off', says: '' };
