import { latestVisit } from '@shared/evening/order/progress';
import type { Tonight } from '@shared/evening/tonight';
import { Memo } from '@shared/memo';
import type { ShowLoop } from '../evening/show-loop';
import { DiskWatch } from '../storage/disk-watch';
import type { Storage } from '../storage/open';
import { lendQuestions } from './banks';
import { ClipDealer } from './clip-dealer';
import type { FileContext } from './context';
import type { Desktop } from './desktop';
import { Exhibits } from './exhibits';
import { ExhibitsInUse } from './exhibits-in-use';
import { Exports } from './exports';
import { FileService } from './file-service';
import { changedFiles } from './in-use';
import { type JobOrder, type JobResult, jobRunner } from './jobs';
import { MediaLibrary } from './media-library';
import { itemsToPrepare, Preparation } from './preparation';
import type { QuestionStore } from './question-store';
import { createFileRoutes } from './routes';
import { loadDefaults } from './start-up';
import { Tickets } from './tickets';

export interface LibraryNeeds extends Storage {
  tonight: Tonight;
  loop: ShowLoop;
  questions: QuestionStore;
  desktop: Desktop;
  /** Does a job with files, off the main thread. */
  perform(order: JobOrder): Promise<JobResult>;
}

export type LibraryParts = ReturnType<typeof createLibrary>;

/** Wires up all that moves files into the show and out of it. */
export function createLibrary(needs: LibraryNeeds) {
  const { folders, saver, settings, libraryNotes, tonight, loop, questions, desktop } = needs;
  const { dispatcher, tasks } = loop;
  const media = new MediaLibrary(folders);
  const run = jobRunner(folders, (order) => needs.perform(order));
  const context: FileContext = {
    tonight,
    dispatcher,
    folders,
    settings,
    libraryNotes,
    media,
    questions,
    tasks,
    run,
  };
  const tickets = new Tickets();
  const files = new FileService(context, desktop);
  const preparation = new Preparation(context);
  const exhibits = new Exhibits({ folders, tickets, dispatcher, tonight });
  const exhibitsInUse = new ExhibitsInUse(context, tickets);
  const clips = new ClipDealer();

  tonight.listeners.push((change) => {
    if (change.kind !== 'new') return;
    loadDefaults(context, change.isFirst, change.isNamed);
    lendQuestions(context);
  });
  loop.withClips = (news) => clips.deal(news, tonight.show.game, media.files.clips);
  loop.prepare("The question's media", () => exhibits.follow());
  loop.prepare('The check of media', () => exhibitsInUse.follow());
  const upcoming = new Memo<void>();
  loop.follow("The next item's files", () => {
    const { evening } = tonight;
    upcoming.of([evening.items, latestVisit(evening), dispatcher.panel], () =>
      preparation.keepReady(itemsToPrepare(evening, dispatcher.panel)),
    );
  });

  return {
    context,
    media,
    tickets,
    files,
    preparation,
    exhibits,
    exhibitsInUse,
    questions,
    exports: new Exports(context, { desktop, tickets, saver, views: loop.broadcast }),
    routes: createFileRoutes(context, { files, tickets, saver }),
    disk: new DiskWatch({
      saver,
      changedFiles: () => changedFiles(context),
      shownAlarm: () => loop.broadcast.hostView.alarm,
      report: (note) => void loop.act(() => (note ? dispatcher.tell('note', note) : undefined)),
    }),
  };
}
