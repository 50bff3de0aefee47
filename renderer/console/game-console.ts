import type { LoadOptions } from '@shared/formats/files';
import type { PreviewView } from '@shared/protocol/preview';
import type { ComponentType } from 'react';
import type { GameTypes } from '../link/game-link';
import type { ActionIn } from './actions';
import type { Draft } from './editor/draft';
import type { Panel } from './panels/panel';

export interface FieldsProps<Options> {
  mode: string;
  options: Options;
  change: (changes: Partial<Options>) => void;
}

/** What a game adds to the console, which already draws its players and its step. */
export interface GameConsole<Game extends GameTypes = never, Options extends object = object> {
  /** The actions that get small buttons in the footer, such as corrections and toggles. */
  tools?: readonly ActionIn<Game>[];
  /** True if the game shows answers to the host, who then gets a button to hide them. */
  hasSecrets?: boolean;
  /** Drawn between the step's text and its choices. */
  Details?: ComponentType;
  /** Drawn on each player's card. */
  SeatControls?: ComponentType<{ player: number }>;
  /** Drawn under the preview, where no page covers it. */
  Live?: ComponentType;
  /** Replaces `GameControls` on the console. It has no effect on the presenter's card. */
  Controls?: ComponentType;
  /** Replaces the tip about GO, which the message box shows when it has no prompt or notice. */
  advice?: () => string;
  /** The game's fields on the set-up page. */
  rules?: {
    Fields: ComponentType<FieldsProps<Options> & { game: string }>;
    SeatFields?: ComponentType<FieldsProps<Options> & { player: number; name: string }>;
  };
  /** An editor for each kind of file that needs its own. Other kinds are edited as tables. */
  editors?: Record<string, ComponentType<{ draft: Draft }>>;
  /** What the game asks about a file before loading it. */
  PreviewOptions?: ComponentType<{ preview: PreviewView; reread: (changes: LoadOptions) => void }>;
  /** A note shown above the list of pictures, in the settings. */
  picturesNote?: string;
  panels?: Record<string, Panel>;
}
