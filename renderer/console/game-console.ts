import type { ComponentType } from 'react';
import type { Panel } from './panels/panel';

/** A game's part of the console. */
export interface GameConsole {
  /** Under the preview, and never covered. */
  Live: ComponentType;
  Controls: ComponentType;
  /** For a presenter's tablet. */
  Card: ComponentType;
  /** What to do next, shown when there is nothing else to say. */
  advice: () => string;
  panels: Record<string, Panel>;
}
