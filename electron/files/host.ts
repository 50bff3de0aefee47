import type { BrowserWindow } from 'electron';
import type { Library } from '@shared/formats/files';
import type { Desk } from '@shared/show/desk';
import type { SettingsPort } from '@shared/show/shell';
import type { Folders } from '../storage/folders';
import type { HonoursStore } from '../storage/honours-store';
import type { MediaLibrary } from '../storage/media-library';
import type { QuestionStore } from '../storage/question-store';

/** What the parts that move files need of the program. */
export interface FilesHost {
  readonly desk: Desk;
  readonly folders: Folders;
  readonly library: Library;
  readonly settings: SettingsPort;
  readonly media: MediaLibrary;
  readonly honours: HonoursStore;
  readonly questions: QuestionStore;
  readonly consoleWindow: BrowserWindow | undefined;
  /** Acts on the show after a wait, such as for a dialog, and shows the operator any refusal. */
  later(action: () => void): void;
}
