import type { ComponentType } from 'react';
import type { LoadOptions } from '@shared/formats/files';
import type { PreviewView } from '@shared/protocol/preview';
import type { Draft } from './editor/draft';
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
  /** By kind of file. Other kinds are edited as tables. */
  editors: Record<string, ComponentType<{ draft: Draft }>>;
  /** What the game asks about a file before loading it. */
  PreviewOptions?: ComponentType<{ preview: PreviewView; reread: (changes: LoadOptions) => void }>;
  panels: Record<string, Panel>;
}
