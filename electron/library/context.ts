import type { Dispatcher } from '@shared/desk/dispatcher';
import type { Computer, LibraryNotes } from '@shared/desk/settings';
import type { Archive } from '@shared/evening/archive';
import type { Book } from '@shared/evening/book';
import type { Tonight } from '@shared/evening/tonight';
import type { Tasks } from '../evening/tasks';
import type { Folders } from '../storage/folders';
import type { Saving } from '../storage/stored';
import type { RunJob } from './jobs';
import type { Materials } from './materials';
import type { MediaLibrary } from './media-library';
import type { QuestionStore } from './question-store';

/** What is needed to move a file into or out of the show. */
export interface FileContext {
  readonly tonight: Tonight;
  readonly dispatcher: Dispatcher;
  readonly folders: Folders;
  readonly settings: Computer;
  readonly libraryNotes: Book<LibraryNotes>;
  readonly media: MediaLibrary;
  readonly questions: QuestionStore;
  readonly materials: Materials;
  readonly archive: Archive;
  readonly saver: Saving;
  readonly tasks: Tasks;
  readonly run: RunJob;
}
