import type { Dispatcher } from '@shared/desk/dispatcher';
import type { Computer } from '@shared/desk/settings';
import { type LibraryNotes } from '@shared/desk/settings';
import type { Book } from '@shared/evening/book';
import type { Tonight } from '@shared/evening/tonight';
import type { Tasks } from '../evening/tasks';
import { type Folders, fullPath } from '../storage/folders';
import type { RunJob } from './jobs';
import type { Readings } from './jobs/readings';
import type { MediaLibrary } from './media-library';
import type { QuestionStore } from './question-store';

/** What moving a file into or out of the show takes. */
export interface FileContext {
  readonly tonight: Tonight;
  readonly dispatcher: Dispatcher;
  readonly folders: Folders;
  readonly settings: Computer;
  readonly libraryNotes: Book<LibraryNotes>;
  readonly media: MediaLibrary;
  readonly questions: QuestionStore;
  readonly tasks: Tasks;
  readonly run: RunJob;
}

/** How the host has said that files are to be read, with each file's full path. */
export function readingsIn({ folders, libraryNotes }: FileContext): Readings {
  return libraryNotes.value.readings.map((reading) => ({
    ...reading,
    file: fullPath(folders, reading.file),
  }));
}
