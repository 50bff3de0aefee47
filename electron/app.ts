import { Dispatcher } from '@shared/app/dispatcher';
import type { AppServices, OutputsPort } from '@shared/app/services';
import { attempt } from '@shared/refusal';
import type { FileContext } from './files/context';
import { defaultsAtStart, loadDefaults } from './files/defaults';
import type { Desktop } from './files/desktop';
import { FileService } from './files/file-service';
import { changedFiles } from './files/freshness';
import { loadAtStart } from './files/loading';
import { createFileRoutes } from './files/routes';
import type { Flags } from './flags';
import { servePage } from './server/pages';
import { ShowServer } from './server/server';
import { appViewOf, presentationOf, type Parts } from './show/app-view';
import { ShowLoop } from './show/show-loop';
import { ShowManager } from './show/show-manager';
import { Simulations } from './show/simulations';
import { realWorld } from './show/world';
import { DiskWatch } from './storage/disk-watch';
import type { Folders } from './storage/folders';
import { diskLibrary } from './storage/library';
import { MediaLibrary } from './storage/media-library';
import { QuestionStore } from './storage/question-store';
import { ResultsStore } from './storage/results-store';
import type { SettingsStore } from './storage/settings-store';
import { ShowArchive } from './storage/show-archive';

/** All that takes Electron. The rest runs on Node alone. */
export interface Platform {
  outputs: OutputsPort & Parts['outputs'];
  desktop: Desktop;
  quit(): void;
}

export interface App {
  loop: ShowLoop;
  server: ShowServer;
  files: FileService;
  /** A page's request, from a window or a browser. */
  answer(request: Request): Promise<Response>;
  /** Begins to watch the disk and to listen. */
  start(): Promise<void>;
}

/** The one place where the parts are wired together. Each gets what it uses, and no more. */
export function createApp(flags: Flags, folders: Folders, settings: SettingsStore, platform: Platform): App {
  const { outputs, desktop } = platform;
  const library = diskLibrary(folders.shippedData);
  const questions = new QuestionStore(folders.data, library);
  const results = new ResultsStore(folders.data);
  const media = new MediaLibrary(folders);
  const simulations = new Simulations(() => loop);

  const fileContext: FileContext = {
    get dispatcher() {
      return shows.dispatcher;
    },
    folders,
    library,
    settings,
    media,
    questions,
  };
  const files = new FileService(fileContext, {
    desktop,
    evening: () => results.evening,
    later: (action) => void loop.act((dispatcher) => dispatcher.report(attempt(action))),
  });
  const fileRoutes = createFileRoutes(fileContext, {
    files,
    token: () => server.token,
    refresh: () => void loop.act(),
  });
  const answer = async (request: Request): Promise<Response> => {
    const { pathname } = new URL(request.url);
    return pathname.startsWith('/files/') ? fileRoutes.fetch(request) : servePage(pathname, folders, media);
  };
  const server: ShowServer = new ShowServer({ loop: () => loop, settings, answer }, flags);

  const services: AppServices = {
    get shows() {
      return shows;
    },
    settings,
    files,
    media,
    outputs,
    simulations,
    results,
    server,
    quit: () => platform.quit(),
  };
  const shows: ShowManager = new ShowManager(
    {
      world: realWorld(flags.seed, questions),
      archive: new ShowArchive(folders.shows, library),
      library,
      settings,
      players: () => results.evening.players,
      dispatcherFor: (show) => new Dispatcher(show, services),
      onNewShow(first) {
        results.showing = false;
        if (first) loadDefaults(fileContext);
      },
    },
    flags.newShow,
  );
  loadAtStart(fileContext, [...defaultsAtStart(fileContext, shows.beganAfresh), ...flags.load]);
  if (flags.mute) settings.mute();

  const disk = new DiskWatch({
    settings,
    journal: () => shows.journal,
    changedFiles: () => changedFiles(fileContext),
    shownAlarm: () => loop.broadcast.hostView.alarm,
    report: (note) => void loop.act((dispatcher) => (note ? dispatcher.tell('note', note) : undefined)),
  });
  const run = { seed: flags.seed ?? null, headless: flags.headless, dataFolder: folders.data };
  const parts: Parts = {
    shows,
    settings,
    results,
    media,
    questions,
    files,
    disk,
    outputs,
    server,
    simulations,
    run,
  };
  const loop: ShowLoop = new ShowLoop({
    dispatcher: () => shows.dispatcher,
    followResults: () => results.follow(shows.dispatcher.show, shows.name),
    presentation: () => presentationOf(parts),
    appView: () => appViewOf(parts),
  });

  return {
    loop,
    server,
    files,
    answer,
    start() {
      disk.start();
      return server.start();
    },
  };
}
