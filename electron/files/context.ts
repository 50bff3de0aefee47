import type { Dispatcher } from '@shared/app/dispatcher';
import type { SettingsPort } from '@shared/app/services';
import type { Library } from '@shared/formats/files';
import type { Folders } from '../storage/folders';
import type { MediaLibrary } from '../storage/media-library';
import type { QuestionStore } from '../storage/question-store';
import { SpareCopies } from '../storage/spare-copies';

/** What moving a file into or out of the show takes. */
export interface FileContext {
  /** The running show's. */
  readonly dispatcher: Dispatcher;
  readonly folders: Folders;
  readonly library: Library;
  readonly settings: SettingsPort;
  readonly media: MediaLibrary;
  readonly questions: QuestionStore;
  readonly spares: Pick<SpareCopies, 'remember'>;
}
