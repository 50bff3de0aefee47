import { Bin } from '@shared/app/bin';
import { Dispatcher } from '@shared/app/dispatcher';
import { rosterOf } from '@shared/app/seating';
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
import { appViewOf, type Parts, presentationOf } from './show/app-view';
import { ShowLoop } from './show/show-loop';
import { ShowManager } from './show/show-manager';
import { Simulations } from './show/simulations';
import { realWorld } from './show/world';
import { DiskWatch } from './storage/disk-watch';
import { EveningStore } from './storage/evening-store';
import type { Folders } from './storage/folders';
import { KeptStore } from './storage/kept-store';
import { diskLibrary } from './storage/library';
import { MediaLibrary } from './storage/media-library';
import { QuestionStore } from './storage/question-store';
import { RecordsStore } from './storage/records-store';
import { Saver } from './storage/saver';
import type { SettingsStore } from './storage/settings-store';
import { ShowArchive } from './storage/show-archive';

/** All that takes Electron. The rest runs on Node alone. */
export interface Platform {
  outputs: OutputsPort & Parts['outputs'];
  desktop: Desktop;
  quit(): void;
}

/** The first window is placed by the settings, so these are made before the rest. */
export interface Storage {
  folders: Folders;
  saver: Saver;
  settings: SettingsStore;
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
export function createApp(flags: Flags, { folders, saver, settings }: Storage, platform: Platform): App {
  const { outputs, desktop } = platform;
  const library = diskLibrary(folders.shippedData);
  const questions = new QuestionStore(saver, library);
  const records = new RecordsStore(saver);
  const evening = new EveningStore({ saver, settings, records });
  const kept = new KeptStore(saver);
  const bin = new Bin();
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
    spares: saver.spares,
  };
  const files = new FileService(fileContext, {
    desktop,
    saver,
    evening: () => evening.value,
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
  const server: ShowServer = new ShowServer({ loop: () => loop, settings, evening, answer }, flags);

  const services: AppServices = {
    get shows() {
      return shows;
    },
    settings,
    files,
    media,
    outputs,
    simulations,
    evening,
    saver,
    bin,
    server,
    quit: () => platform.quit(),
  };
  const shows: ShowManager = new ShowManager(
    {
      world: realWorld(flags.seed, questions),
      archive: new ShowArchive(saver, library),
      saver,
      kept,
      library,
      settings,
      roster: () => rosterOf(evening.value, evening.seated),
      dispatcherFor: (show) => new Dispatcher(show, services),
      onNewShow(first) {
        evening.showing = false;
        if (first) loadDefaults(fileContext);
      },
    },
    flags.newShow,
  );
  loadAtStart(fileContext, [...defaultsAtStart(fileContext, shows.beganAfresh), ...flags.load]);
  if (flags.mute) settings.mute();

  const disk = new DiskWatch({
    saver,
    changedFiles: () => changedFiles(fileContext),
    shownAlarm: () => loop.broadcast.hostView.alarm,
    report: (note) => void loop.act((dispatcher) => (note ? dispatcher.tell('note', note) : undefined)),
  });
  const run = { seed: flags.seed ?? null, headless: flags.headless, dataFolder: folders.data };
  const parts: Parts = {
    shows,
    settings,
    evening,
    records,
    saver,
    bin,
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
    followResults() {
      const { show } = shows.dispatcher;
      kept.follow(show);
      evening.follow(show, shows.name, shows.dispatcher.panel === 'new-show');
    },
    presentation: () => presentationOf(parts),
    appView: () => appViewOf(parts),
  });

  loop.follow('Saving', () => saver.saveWaiting());

  return {
    loop,
    server,
    files,
    answer,
    async start() {
      await Promise.all([disk.start(), server.start()]);
    },
  };
}
