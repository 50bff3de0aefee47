import type { Outcome } from '../refusal';
import type { FromScreen, ToScreen } from './messages';

/** All that a screen has of the outside: in a window the preload script supplies it. */
export interface Link {
  /** The answer comes after every update that main sent before it. */
  send(message: FromScreen): Promise<Outcome>;
  /** Where a dropped file is. Empty if it is not on the disk, and missing in a browser. */
  pathOf?(file: Blob): string;
  listen(listener: (message: ToScreen) => void): void;
}

export const LINK_CHANNEL = 'big-board';
export const ANSWER_CHANNEL = 'big-board-answer';
export const LINK_GLOBAL = 'bigBoardLink';
export const SOCKET_PATH = '/socket';
export const CROWD_SOCKET_PATH = '/crowd-socket';

/** A hall's Wi-Fi drops connections without closing them. So every socket hears something this often, */
export const BEAT_MS = 2000;
/** and a page that hears nothing for this long connects afresh. */
export const SILENCE_MS = 4500;
