import type { ComponentType } from 'react';

/** A console page. */
export interface Panel {
  title: string;
  Body: ComponentType;
  /** True if the game's keys still work while the page is open. */
  leavesKeysLive?: boolean;
}
