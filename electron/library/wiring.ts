import type { Archive } from '@shared/evening/archive';
import type { Tonight } from '@shared/evening/tonight';
import { Memo } from '@shared/memo';
import { nameOfFile } from '@shared/protocol/file-refs';
import type { ShowLoop } from '../evening/show-loop';
import { DiskWatch } from '../storage/disk-watch';
import type { Storage } from '../storage/open';
import { ClipDealer } from './clip-dealer';
import type { FileContext } from './context';
import type { Desktop } from './desktop';
import { MediaPlayer } from './media-player';
import { MediaInUse } from './media-in-use';
import { Exports } from './exports';
import { FileService } from './file-service';
import { hasChanged, loadedInUse } from './in-use';
import type { RunJob } from './jobs';
import type { Materials } from './materials';
import { MediaLibrary } from './media-library';
import { Preparation } from './preparation';
import type { QuestionStore } from './question-store';
import { createFileRoutes } from './routes';
import { SmallPictures } from './small-pictures';
import { Tickets } from './tickets';

export interface LibraryNeeds extends Storage {
  tonight: Tonight;
  loop: ShowLoop;
  questions: QuestionStore;
  materials: Materials;
  archive: Archive;
  desktop: Desktop;
  /** Does a job with files, off the main thread. */
  run: RunJob;
}

export type LibraryParts = ReturnType<typeof createLibrary>;

/** Wires up all that moves files into the show and out of it. */
export function createLibrary(needs: LibraryNeeds) {
  const { folders, saver, tonight, loop, questions, desktop } = needs;
  const { dispatcher, tasks } = loop;
  const media = new MediaLibrary(folders, tonight);
  const context: FileContext = { ...needs, dispatcher, media, tasks };
  const tickets = new Tickets();
  const files = new FileService(context, desktop);
  const preparation = new Preparation(context);
  const player = new MediaPlayer({ folders, tickets, dispatcher, tonight });
  const mediaInUse = new MediaInUse(context, tickets, preparation);
  const clips = new ClipDealer();
  const pictures = new SmallPictures(folders, tickets, desktop);
  const picturesAhead = new Memo<void>();

  loop.withClips = (news) => clips.deal(news, tonight.show.game, media.onAir.files.clips);
  loop.prepare("The question's media", () => player.follow());
  loop.prepare('The check of media', () => mediaInUse.follow());
  loop.follow("The next item's files", () => preparation.follow());

  // Shrink the pictures in advance, so that each is ready when its question is asked.
  loop.follow("The phones' pictures", () => {
    const { game, state } = tonight.show;
    picturesAhead.of([JSON.stringify(game.crowd && game.files?.questions?.banks(state))], () => {
      for (const { exhibit } of game.crowd?.papers?.(state).flatMap((round) => round.questions) ?? [])
        if (exhibit?.kind === 'picture' && exhibit.file) void pictures.of(exhibit.file);
    });
  });

  return {
    context,
    pictures,
    media,
    tickets,
    files,
    preparation,
    player,
    mediaInUse,
    questions,
    exports: new Exports(context, { desktop, tickets, pictures, saver, views: loop.broadcast }),
    routes: createFileRoutes(context, { files, tickets, saver }),
    disk: new DiskWatch({
      saver,
      changedFiles: () =>
        loadedInUse(tonight).flatMap((loaded) =>
          hasChanged(folders, loaded) ? nameOfFile({ path: loaded.file }) : [],
        ),
      shownAlarm: () => loop.broadcast.hostView.alarm,
      report: (note) => void loop.act(() => (note ? dispatcher.tell('note', note) : undefined)),
    }),
  };
}
