import type { BrowserWindow } from 'electron';
import type { Library } from '@shared/formats/files';
import type { Dispatcher } from '@shared/app/dispatcher';
import type { SettingsPort } from '@shared/app/services';
import type { Folders } from '../storage/folders';
import type { ResultsStore } from '../storage/results-store';
import type { MediaLibrary } from '../storage/media-library';
import type { QuestionStore } from '../storage/question-store';

/** What the parts that move files need of the program. */
export interface FilesHost {
  readonly dispatcher: Dispatcher;
  readonly folders: Folders;
  readonly library: Library;
  readonly settings: SettingsPort;
  readonly media: MediaLibrary;
  readonly results: ResultsStore;
  readonly questions: QuestionStore;
  readonly consoleWindow: BrowserWindow | undefined;
  /** Acts on the show after a wait, such as for a dialog, and shows the operator any refusal. */
  later(action: () => void): void;
}
