import type { FromScreen, ToScreen } from './messages';
import type { Outcome } from '../refusal';

/** All that a screen has of the outside: in a window the preload script supplies it. */
export interface Link {
  send(message: FromScreen): Promise<Outcome>;
  /** Where a dropped file is. Empty if it is not on the disk, and missing in a browser. */
  pathOf?(file: Blob): string;
  listen(listener: (message: ToScreen) => void): void;
}

export const LINK_CHANNEL = 'big-board';
export const LINK_GLOBAL = 'bigBoardLink';
export const SOCKET_PATH = '/socket';
