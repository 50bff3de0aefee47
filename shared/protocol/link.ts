import type { Outcome } from '../refusal';
import type { FromScreen, ToScreen } from './messages';

/** A screen's only connection to the main process. In a window, the preload script supplies it. */
export interface Link {
  /** The answer comes after every update that main sent before it. */
  send(message: FromScreen): Promise<Outcome>;
  /** Returns a dropped file's path, or an empty string if it isn't on the disk. Browsers don't have this method. */
  pathOf?(file: Blob): string;
  listen(listener: (message: ToScreen) => void): void;
}

export const LINK_CHANNEL = 'big-board';
export const ANSWER_CHANNEL = 'big-board-answer';
export const LINK_GLOBAL = 'bigBoardLink';
export const SOCKET_PATH = '/socket';
export const CROWD_SOCKET_PATH = '/crowd-socket';

/** A hall's Wi-Fi drops connections without closing them, so every socket is sent a heartbeat this often. */
export const BEAT_MS = 2000;
/** A page that receives nothing for this long reconnects. */
export const SILENCE_MS = 4500;
