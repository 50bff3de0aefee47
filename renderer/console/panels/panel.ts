import type { ComponentType } from 'react';

/** A console page. */
export interface Panel {
  title: string;
  Body: ComponentType;
  /** It has nothing to type into, so the game's keys go on working. */
  leavesKeysLive?: boolean;
}
