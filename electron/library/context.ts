import type { Bin } from '@shared/desk/bin';
import type { Dispatcher } from '@shared/desk/dispatcher';
import type { LinksPort, OrderPort, SettingsPort, ShowsPort } from '@shared/desk/services';
import type { Tasks } from '../evening/tasks';
import type { Folders } from '../storage/folders';
import type { MediaLibrary } from './media-library';
import type { QuestionStore } from './question-store';
import type { RunJob } from './jobs';

/** What moving a file into or out of the show takes. */
export interface FileContext {
  readonly links: LinksPort;
  /** The running show's. */
  readonly dispatcher: Dispatcher;
  readonly shows: Pick<ShowsPort, 'startNew'>;
  readonly folders: Folders;
  readonly settings: SettingsPort;
  readonly bin: Bin;
  media: MediaLibrary;
  readonly questions: QuestionStore;
  readonly tasks: Tasks;
  readonly run: RunJob;
  readonly order: OrderPort;
}
