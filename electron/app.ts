import { app, type BrowserWindow } from 'electron';
import type { Dispatcher } from '@shared/app/dispatcher';
import { standingsOf } from '@shared/app/evening';
import type { AppServices } from '@shared/app/services';
import { preferencesIn } from '@shared/app/settings';
import { kindsOf, type Library } from '@shared/formats/files';
import { GAMES } from '@shared/games';
import { mapValues } from '@shared/lists';
import type { Presentation } from '@shared/protocol/presentation';
import type { AppView } from '@shared/protocol/views';
import { attempt } from '@shared/refusal';
import { FileService } from './files/file-service';
import { isInUse, isLoadedAsItIs } from './files/freshness';
import { loadAtStart } from './files/loading';
import { createFileRoutes } from './files/routes';
import type { Flags } from './flags';
import { servePage } from './server/pages';
import { ShowServer } from './server/server';
import { ShowLoop } from './show/show-loop';
import { ShowManager } from './show/show-manager';
import { Simulations } from './show/simulations';
import { realWorld } from './show/world';
import { DiskWatch } from './storage/disk-watch';
import type { Folders } from './storage/folders';
import { diskLibrary, findInAnyCase } from './storage/library';
import { MediaLibrary } from './storage/media-library';
import { QuestionStore } from './storage/question-store';
import { ResultsStore } from './storage/results-store';
import type { SettingsStore } from './storage/settings-store';
import type { Outputs } from './windows/outputs';

/** The program round the game: it joins the parts that the shell's commands use, and tells the screens about them. */
export class App implements AppServices {
  readonly folders: Folders;
  readonly library: Library;
  readonly settings: SettingsStore;
  readonly outputs: Outputs;
  readonly media: MediaLibrary;
  readonly results: ResultsStore;
  readonly questions: QuestionStore;
  readonly files = new FileService(this);
  readonly simulations = new Simulations(this);
  readonly shows: ShowManager;
  readonly loop: ShowLoop;
  readonly server: ShowServer;
  readonly #fileRoutes = createFileRoutes(this);
  readonly #disk = new DiskWatch(this);
  readonly #seed: number | null;

  constructor(flags: Flags, folders: Folders, settings: SettingsStore, outputs: Outputs) {
    this.folders = folders;
    this.settings = settings;
    this.outputs = outputs;
    this.#seed = flags.seed ?? null;
    this.library = diskLibrary(folders.shippedData);
    this.questions = new QuestionStore(folders.data, this.library);
    const world = realWorld(flags.seed, this.questions);
    this.results = new ResultsStore(folders.data);
    this.media = new MediaLibrary(folders);
    this.server = new ShowServer(this, flags);
    this.shows = new ShowManager(this, world, this.library, folders.shows, flags.newShow);

    loadAtStart(this, [...this.#defaultsAtStart(), ...flags.load]);
    if (flags.mute) settings.mute();
    this.settle();
    this.loop = new ShowLoop(this, world);
  }

  get dispatcher(): Dispatcher {
    return this.shows.dispatcher;
  }

  get consoleWindow(): BrowserWindow | undefined {
    return this.outputs.windows.get('console');
  }

  /** A page's request, from a window or a browser. */
  async answer(request: Request): Promise<Response> {
    const { pathname } = new URL(request.url);
    return pathname.startsWith('/files/')
      ? this.#fileRoutes.fetch(request)
      : servePage(pathname, this.folders, this.media);
  }

  loadDefaults(): void {
    loadAtStart(this, this.#defaultsFiles());
  }

  /** Called after each change, before any screen hears of it. */
  settle(): void {
    this.results.follow(this.dispatcher.show, this.shows.name);
  }

  later(action: () => void): void {
    this.loop.act((dispatcher) => dispatcher.report(attempt(action)));
  }

  quit(): void {
    // After this turn, so that whoever asked gets an answer.
    setImmediate(() => app.quit());
  }

  /** Asks before the console closes on a show that is under way. */
  mayClose(): boolean {
    const { show } = this.dispatcher;
    if (show.undoLabel === undefined) return true;
    this.loop.act((dispatcher) => dispatcher.run({ id: 'quit' }));
    return false;
  }

  presentation(): Presentation {
    const { title, holding, holdingText, reducedFlashing, musicVolume, effectsVolume } = this.settings.value;
    const volumes = this.settings.soundOn
      ? { music: musicVolume, effects: effectsVolume }
      : { music: 0, effects: 0 };
    return {
      title,
      holding,
      holdingText,
      reducedFlashing,
      volumes,
      channels: mapValues(this.dispatcher.show.game.soundtrack.sounds, ({ channel }) => channel),
      ...this.media.files,
      ...this.results.view,
    };
  }

  view(): AppView {
    const { settings, shows, media, outputs, files } = this;
    const server = this.server.view;
    const { evening } = this.results;
    const { game, state } = this.dispatcher.show;
    const { presets, currentShow } = settings.value;
    return {
      preferences: preferencesIn(settings.value),
      presets: presets.filter((preset) => preset.game === game.id),
      soundOn: settings.soundOn,
      games: GAMES.map(({ id, title, blurb }) => ({ id, title, blurb })),
      evening: {
        players: evening.players,
        roster: this.dispatcher.panel === 'new-show' ? shows.roster : [],
        standings: standingsOf(evening),
        played: evening.played.length,
      },
      gameFiles: { kinds: kindsOf(game.formats), inUse: game.filesInUse(state) },
      headless: outputs.windows.headless,
      pictureSlots: { logo: 'Logo', ...game.pictures },
      soundSlots: mapValues(game.soundtrack.sounds, ({ title }) => title),
      alarm: this.#disk.alarm,
      warnings: [
        settings.value.holding && 'The holding screen is up. Clocks and computers wait until you lift it.',
        this.results.showing && 'The standings are covering the scoreboard. Games takes them down.',
        shows.warning,
        settings.warning,
        ...this.#disk.warnings,
        ...outputs.warnings,
        server.problem,
        ...media.problems,
        ...this.results.problems,
        ...this.questions.problems,
      ].filter((text) => typeof text === 'string'),
      seed: this.#seed,
      server,
      displays: outputs.view,
      shows: shows.stored,
      currentShow,
      dataFolder: this.folders.data,
      files: files.listed,
      preview: files.previews.view,
      simulation: this.simulations.view,
      unready:
        this.dispatcher.panel === 'pre-show'
          ? { files: this.#unreadyFiles(), media: media.problems }
          : { files: [], media: [] },
    };
  }

  #defaultsFiles(): string[] {
    const { defaultsFile } = this.dispatcher.show.game;
    const found = defaultsFile && findInAnyCase(this.folders.data, defaultsFile);
    return found ? [found] : [];
  }

  /** A host who looks round first, and then puts the file in or mends it, has not yet begun. */
  #defaultsAtStart(): string[] {
    if (this.shows.beganAfresh) return this.#defaultsFiles();
    const untouched = this.dispatcher.show.history.log.length <= this.settings.value.loadedAtStart.length;
    return untouched ? this.#defaultsFiles().filter((file) => !isLoadedAsItIs(this, file)) : [];
  }

  #unreadyFiles(): string[] {
    const { game, state, questions } = this.dispatcher.show;
    const warnings = this.settings.value.fileWarnings.filter(({ name }) => isInUse(this, name));
    return [
      ...warnings.map(({ text }) => text),
      ...this.#disk.warnings,
      ...game.shortages(state, questions),
      ...this.questions.problems,
    ];
  }
}
