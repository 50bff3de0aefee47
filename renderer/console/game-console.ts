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
  /** Small buttons for the foot: corrections and toggles. */
  tools?: readonly ActionIn<Game>[];
  /** It shows the host answers, which they may want covered. */
  hasSecrets?: boolean;
  /** Between the step's words and its choices. */
  Details?: ComponentType;
  /** On each player's card. */
  SeatControls?: ComponentType<{ player: number }>;
  /** Under the preview, where no page covers it. */
  Live?: ComponentType;
  /** In place of `GameControls`, on the console. The presenter's card keeps them. */
  Controls?: ComponentType;
  /** In place of the tip on GO, when the console has nothing else to say. */
  advice?: () => string;
  /** On the set-up page.  */
  rules?: {
    Fields: ComponentType<FieldsProps<Options> & { game: string }>;
    SeatFields?: ComponentType<FieldsProps<Options> & { player: number; name: string }>;
  };
  /** By kind of file. Other kinds are edited as tables. */
  editors?: Record<string, ComponentType<{ draft: Draft }>>;
  /** What the game asks about a file before loading it. */
  PreviewOptions?: ComponentType<{ preview: PreviewView; reread: (changes: LoadOptions) => void }>;
  /** Above the list of pictures, in the settings. */
  picturesNote?: string;
  panels?: Record<string, Panel>;
}
