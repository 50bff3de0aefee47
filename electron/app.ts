import { Bin } from '@shared/desk/bin';
import { changeCrowdRules, enlist } from '@shared/evening/crowd/commands';
import { uncoverQuestions } from '@shared/evening/crowd/uncover';
import { Dispatcher } from '@shared/desk/dispatcher';
import { GoGuard } from '@shared/desk/go-guard';
import { returningTo } from '@shared/evening/tables/league';
import { rosterOf } from '@shared/evening/people/seating';
import type { AppServices, OutputsPort } from '@shared/desk/services';
import { givenOut } from '@shared/evening/tables/winnings';
import { isCrowds } from '@shared/engine/seats';
import { gameCalled } from '@shared/games';
import { CrowdLink } from './crowd/crowd-link';
import type { CrowdThread } from './crowd/messages';
import { crowdOf } from './crowd/wiring';
import { lendQuestions } from './library/banks';
import type { FileContext } from './library/context';
import type { Desktop } from './library/desktop';
import { ExhibitsInUse } from './library/exhibits-in-use';
import { Exports } from './library/exports';
import { FileService } from './library/file-service';
import { changedFiles } from './library/in-use';
import { jobRunner, type JobOrder, type JobResult } from './library/jobs';
import { carryOut } from './library/loading';
import { Preparation } from './library/preparation';
import { createFileRoutes } from './library/routes';
import { loadAtStart, loadDefaults } from './library/start-up';
import type { Flags } from './flags';
import { Integrations } from './production/production';
import type { Staging } from './production/obs-scenes';
import { servePage } from './server/pages';
import { ShowServer } from './server/server';
import { TICKET_PATH, Tickets } from './library/tickets';
import { appViewOf, presentationOf, type Parts } from './views/app-view';
import { ClipDealer } from './library/clip-dealer';
import { Exhibits } from './library/exhibits';
import { Forecaster, type ForecasterNeeds } from './evening/forecaster';
import { OrderRunner } from './evening/order-runner';
import { itemsToPrepare, mediaOnAirOf, musicOf } from './views/order-views';
import { Rehearsal } from './evening/rehearsal';
import { ShowLoop } from './evening/show-loop';
import { ShowManager } from './evening/show-manager';
import { Simulations } from './evening/simulations';
import { Tasks } from './evening/tasks';
import { Wording } from './evening/wording';
import { realWorld } from './evening/world';
import { DiskWatch } from './storage/disk-watch';
import { EveningStore } from './storage/evening-store';
import type { Folders } from './storage/folders';
import { KeptStore } from './storage/kept-store';
import { diskLibrary } from './storage/disk';
import { MediaLibrary } from './library/media-library';
import { QuestionStore } from './library/question-store';
import { RecordsStore } from './storage/records-store';
import { Saver } from './storage/saver';
import { SeasonStore } from './storage/season-store';
import type { SettingsStore } from './storage/settings-store';
import { ShowArchive } from './storage/show-archive';

/** All that takes Electron. The rest runs on Node alone. */
export interface Platform {
  outputs: OutputsPort & Parts['outputs'] & Pick<Staging, 'boundsOf'>;
  desktop: Desktop;
  /** Does a job with files, off the main thread. */
  perform(order: JobOrder): Promise<JobResult>;
  forecast: ForecasterNeeds['work'];
  startCrowd: () => CrowdThread;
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
  links: Integrations;
  crowd: CrowdLink;
  tasks: Tasks;
  /** Settles once the files that flags name are in. */
  loaded: Promise<void>;
  /** A page's request, from a window or a browser. */
  answer(request: Request): Promise<Response>;
  /** Begins to watch the disk and to listen. */
  start(): Promise<void>;
}

/** The one place where the parts are wired together. Each gets what it uses, and no more. */
export function createApp(flags: Flags, { folders, saver, settings }: Storage, platform: Platform): App {
  const { outputs, desktop } = platform;
  if (Object.keys(flags.ownShow).length > 0) settings.update(flags.ownShow);
  const wording = new Wording(settings, folders.shippedData);
  const library = diskLibrary(folders.shippedData);
  const questions = new QuestionStore(saver, library, settings);
  const records = new RecordsStore(saver);
  const season = new SeasonStore(saver);
  const evening = new EveningStore({ saver, settings, records, season });
  const kept = new KeptStore(saver);
  const bin = new Bin();
  const media = new MediaLibrary(folders);
  const simulations = new Simulations(() => loop);

  const forecaster = new Forecaster({
    show: () => shows.dispatcher.show,
    work: platform.forecast,
    publish: () => void loop.act(),
  });
  const tickets = new Tickets();
  const clips = new ClipDealer();
  const tasks: Tasks = new Tasks({ act: (change) => loop.act(change) });

  const crowd: CrowdLink = crowdOf({
    saver,
    settings,
    tasks,
    evening,
    shows: () => shows,
    loop: () => loop,
    isRehearsal: () => rehearsal.isOn,
    lan: () => server.lan,
    startThread: platform.startCrowd,
  });
  const links: Integrations = new Integrations(
    {
      saver,
      tasks,
      loop: () => loop,
      showName: () => shows.name,
      order: () => order,
      server: () => server,
      boundsOf: (output) => outputs.boundsOf(output),
    },
    flags.oscPort,
  );
  const fileContext: FileContext = {
    links,
    get dispatcher() {
      return shows.dispatcher;
    },
    get shows() {
      return shows;
    },
    get order() {
      return order;
    },
    folders,
    settings,
    bin,
    media,
    questions,
    tasks,
    run: jobRunner(folders, (order) => platform.perform(order)),
  };
  const files = new FileService(fileContext, desktop);
  const preparation = new Preparation(fileContext);
  const order: OrderRunner = new OrderRunner({
    saver,
    settings,
    evening,
    tasks,
    preparation,
    shows: () => shows,
    load: (plan) => carryOut(fileContext, plan),
    crowd: { top: () => crowd.report.top, enlist: (names) => enlist({ evening, crowd }, names) },
  });
  const rehearsal = new Rehearsal({
    stores: [settings, evening, records, season, kept, questions, order],
    evening,
    order,
    shows: () => shows,
  });
  const exhibitsInUse = new ExhibitsInUse(fileContext, tickets);
  const exhibits = new Exhibits({
    folders,
    tickets,
    dispatcher: () => shows.dispatcher,
    isHolding: () => settings.value.holding,
    instead: () => mediaOnAirOf(order),
  });
  const fileRoutes = createFileRoutes(fileContext, { files, tickets, saver, token: () => server.token });
  const answer = async (request: Request): Promise<Response> => {
    const { pathname } = new URL(request.url);
    if (pathname.startsWith(TICKET_PATH)) return tickets.serve(request);
    return pathname.startsWith('/files/') ? fileRoutes.fetch(request) : servePage(request, folders, media);
  };
  const server: ShowServer = new ShowServer(
    { loop: () => loop, settings, evening, crowd, events: links.events, answer },
    flags,
  );

  const services: AppServices = {
    get shows() {
      return shows;
    },
    settings,
    files,
    exports: new Exports(fileContext, {
      desktop,
      tickets,
      saver,
      evening: () => evening.value,
      season: () => season.value,
      views: () => loop.broadcast,
      crowd,
    }),
    banks: files.banks,
    exhibits,
    media,
    wording,
    outputs,
    simulations,
    evening,
    season,
    saver,
    bin,
    server,
    crowd,
    links,
    order,
    rehearsal,
    gameCalled,
    goGuard: new GoGuard(),
    quit: () => platform.quit(),
  };
  const openDoorForQuiz = (): void => {
    if (isCrowds(shows.dispatcher.show)) changeCrowdRules(services, { open: true });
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
      champions: (game) => returningTo(season.value, game, evening.value.people),
      dispatcherFor: (show) => new Dispatcher(show, services),
      onNewShow(first, isNamed) {
        evening.showing = null;
        loadDefaults(fileContext, first, isNamed);
        lendQuestions(fileContext);
        order.noteNewShow();
        links.herald.noteNewShow(shows.name);
        openDoorForQuiz();
      },
    },
    flags.rehearsal ? undefined : flags.newShow,
  );
  if (shows.beganAfresh) openDoorForQuiz();
  if (flags.isBare && shows.isFirst) shows.dispatcher.panel = 'start';
  if (flags.rehearsal) {
    // The real show gets its defaults, and nothing that the flags ask for.
    void loadAtStart(fileContext, { ...flags, load: [] }, shows.beganAfresh);
    rehearsal.begin({ ...flags.newShow, game: flags.newShow?.game.id });
  }
  const loaded = loadAtStart(fileContext, flags, shows.beganAfresh && !flags.rehearsal);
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
    season,
    forecaster,
    saver,
    bin,
    media,
    wording,
    questions,
    files,
    tasks,
    exhibits,
    exhibitsInUse,
    disk,
    outputs,
    server,
    crowd,
    links,
    simulations,
    run,
    order,
    preparation,
    rehearsal,
  };
  const uncover = uncoverQuestions(evening);
  const loop: ShowLoop = new ShowLoop({
    dispatcher: () => shows.dispatcher,
    tasks,
    beforeScreens: {
      "The question's media": () => exhibits.follow(),
      'The check of media': () => exhibitsInUse.follow(),
      "The next item's files": () =>
        preparation.keepReady(itemsToPrepare(order.value, shows.dispatcher.panel)),
      'The language': () => wording.follow() && shows.dispatcher.show.reword(),
      "The crowd's screens": () => uncover(shows.dispatcher.show.step),
      'The tournament board': () => kept.follow(shows.dispatcher.show),
      'The results'() {
        const { show, panel } = shows.dispatcher;
        evening.follow(show, shows.name, panel === 'new-show' || panel === 'start');
        show.adoptStock(givenOut(evening.value, settings.value.keepers, shows.name));
      },
    },
    withClips: (happenings) => clips.deal(happenings, shows.dispatcher.show.game, media.files.clips),
    presentation: () => presentationOf(parts),
    appView: () => appViewOf(parts),
    music: () => musicOf(order),
  });

  loop.follow('Saving', () => saver.saveWaiting());
  loop.follow('The crowd', ({ events }) => crowd.follow(events));
  loop.follow('The links to other programs', (happenings) => links.follow(happenings));
  loop.follow('The chances of winning', () => forecaster.follow());

  return {
    loop,
    server,
    files,
    links,
    crowd,
    tasks,
    loaded,
    answer,
    async start() {
      await loaded;
      if (flags.mute) settings.mute();
      loop.act();
      await Promise.all([disk.start(), server.start()]);
    },
  };
}
