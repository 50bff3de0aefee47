import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { app, shell } from 'electron';
import type { LoadOptions } from '@shared/formats/files';
import { GAMES } from '@shared/games';
import { Desk } from '@shared/show/desk';
import type { Game, GameState } from '@shared/show/game';
import type { MediaKind } from '@shared/show/media';
import type { Presentation } from '@shared/show/presentation';
import type { Settings } from '@shared/show/settings';
import type { Output } from '@shared/show/outputs';
import { attempt } from '@shared/show/refusal';
import type { Shell } from '@shared/show/shell';
import { Show, type World } from '@shared/show/show';
import type { ServerView, ShellView } from '@shared/show/views';
import { Director } from './director';
import { FileDesk } from './file-desk';
import type { Flags } from './flags';
import type { Folders } from './storage/folders';
import { findInAnyCase } from './storage/library';
import { MediaLibrary } from './storage/media-library';
import { SettingsStore } from './storage/settings-store';
import { chooseFileToOpen, chooseFileToSave } from './windows/dialogs';
import type { WindowSet } from './windows/window-set';
import { realWorld } from './world';

/** The program round the game: it holds the running show and does what the shell's commands ask. */
export class Studio implements Shell {
  readonly director: Director;
  readonly media: MediaLibrary;
  desk: Desk;
  server: ServerView;
  readonly #flags: Flags;
  readonly #folders: Folders;
  readonly #windows: WindowSet;
  readonly #world: World;
  readonly #settings: SettingsStore;
  readonly #files: FileDesk;
  #muted = false;

  constructor(flags: Flags, folders: Folders, windows: WindowSet) {
    this.#flags = flags;
    this.#folders = folders;
    this.#windows = windows;
    this.#world = realWorld(flags.seed);
    this.#settings = new SettingsStore(folders.data);
    this.media = new MediaLibrary(folders);
    this.#files = new FileDesk(folders, (on) => this.setSound(on));
    this.server = {
      address: null,
      token: process.env.BIG_BOARD_TOKEN || this.#settings.value.token,
      problem: null,
    };

    const { game, mode } = flags.newShow ?? { game: GAMES[0], mode: GAMES[0].modes[0] };
    this.desk = this.#createShow(game, mode);
    const defaults = game.defaultsFile && findInAnyCase(folders.data, game.defaultsFile);
    this.#loadAtStart([...(defaults ? [defaults] : []), ...flags.load]);
    this.#muted = flags.mute;
    this.director = new Director(this, this.#world);
  }

  get soundOn(): boolean {
    return this.#settings.value.soundOn && !this.#muted;
  }

  setSound(soundOn: boolean): void {
    this.#muted = false;
    this.#settings.update({ soundOn });
  }

  get settings(): Settings {
    return this.#settings.value;
  }

  changeSettings(changes: Partial<Settings>): void {
    this.#settings.update(changes);
  }

  chooseMedia(kind: MediaKind, slot: string): void {
    this.#withChoice(chooseFileToOpen(this.#windows.console, this.#ownFolder(kind)), (chosen) =>
      this.media.assign(kind, slot, chosen),
    );
  }

  restoreMedia(kind: MediaKind, slot: string): void {
    this.media.restoreOurs(kind, slot);
  }

  scanMedia(): void {
    this.media.scan();
  }

  isOutputOpen(output: Output): boolean {
    return this.#windows.isOpen(output);
  }

  setOutputOpen(output: Output, open: boolean): void {
    if (open) this.#windows.open(output);
    else this.#windows.close(output);
  }

  listFiles(): void {
    this.#files.list(this.desk);
  }

  loadFile(file: string | undefined, options: LoadOptions): void {
    if (file !== undefined) return this.#files.loadListed(this.desk, file, options);
    this.#withChoice(chooseFileToOpen(this.#windows.console, this.#ownFolder('boards')), (chosen) =>
      this.#files.load(this.desk, chosen, options),
    );
  }

  saveFile(kind: string): void {
    const { game, state } = this.desk.show;
    const { name, text } = game.saveFile(state, kind);
    this.#withChoice(
      chooseFileToSave(this.#windows.console, path.join(this.#ownFolder('boards'), name)),
      (chosen) => this.#files.save(this.desk, chosen, text),
    );
  }

  openDataFolder(): void {
    for (const name of ['boards', 'sounds', 'pictures'] as const) this.#ownFolder(name);
    void shell.openPath(this.#folders.data);
  }

  newShow(): void {
    const { game, state } = this.desk.show;
    this.desk = this.#createShow(game, game.modes[0], state);
  }

  quit(): void {
    // After this turn, so that whoever asked gets an answer.
    setImmediate(() => app.quit());
  }

  presentation(): Presentation {
    const { title, holding, holdingText, reducedFlashing } = this.settings;
    return { title, holding, holdingText, reducedFlashing, pictures: this.media.files.pictures };
  }

  view(): ShellView {
    const { title, holdingText, reducedFlashing, musicVolume, effectsVolume, audioDevice } = this.settings;
    return {
      preferences: { title, holdingText, reducedFlashing, musicVolume, effectsVolume, audioDevice },
      ownSounds: this.media.files.sounds,
      pictureSlots: { logo: 'Logo', ...this.desk.show.game.pictures },
      warnings: [this.server.problem ?? [], this.media.problems].flat(),
      soundOn: this.soundOn,
      seed: this.#flags.seed ?? null,
      server: this.server,
      dataFolder: this.#folders.data,
      files: this.#files.listed,
      fileReports: this.#files.reports,
    };
  }

  #createShow(game: Game, mode: string, previous?: GameState): Desk {
    const state = game.create({ mode, library: this.#files.library, previous });
    return new Desk(new Show(game, state, this.#world), this);
  }

  /** A bad file doesn't stop the start, nor does a later good one hide its message. */
  #loadAtStart(files: string[]): void {
    const errors = files.flatMap((file) => {
      const outcome = attempt(() => this.#files.load(this.desk, file));
      return outcome.ok ? [] : outcome.error;
    });
    for (const error of errors) console.error(error);
    if (errors.length > 0) this.desk.tell('refusal', errors.join(' '));
  }

  #ownFolder(name: 'boards' | 'sounds' | 'pictures'): string {
    mkdirSync(this.#folders[name], { recursive: true });
    return this.#folders[name];
  }

  /** The show goes on while a system dialog is open. */
  #withChoice(choice: Promise<string | undefined>, use: (file: string) => void): void {
    void choice.then(
      (file) => file !== undefined && this.director.act((desk) => desk.report(attempt(() => use(file)))),
    );
  }
}
