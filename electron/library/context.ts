import { Dispatcher } from '@shared/desk/dispatcher';
import { Computer, type LibraryNotes } from '@shared/desk/settings';
import { Book } from '@shared/evening/book';
import { Tonight } from '@shared/evening/tonight';
import { Tasks } from '../evening/tasks';
import { type Folders, fullPath } from '../storage/folders';
import type { RunJob } from './jobs';
import type { Readings } from './jobs/readings';
import { MediaLibrary } from './media-library';
import { QuestionStore } from './question-store';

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
