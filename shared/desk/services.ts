import type { Book } from '../evening/book';
import type { EveningServices } from '../evening/row';
import type { LoadOptions } from '../formats/files';
import type { MediaKind } from '../formats/media';
import type { Cells } from '../formats/sheet';
import type { Layout } from '../input/chords';
import type { Paper } from '../kit/papers';
import type { Dealing } from '../kit/question-pool';
import type { Fitting, Size } from '../protocol/displays';
import type { Screen, WindowName } from '../protocol/outputs';
import type { Automation, Equipment } from '../protocol/production';
import type { Role } from '../protocol/roles';
import type { Computer } from './settings';
import { type LibraryNotes } from './settings';

/** These methods return before their slow work ends. The caller is told when it is done. */
export interface FilesPort {
  list(): void;

  /** Loads one of the listed files with no preview. */
  load(path: string, options: LoadOptions): void;
  /** Previews one of the listed files, or asks for one. It is for that item, or with null for the whole evening. */
  preview(path: string | undefined, options: LoadOptions, item?: string | null): void;
  readonly previews: {
    reread(options: LoadOptions): void;
    useFor(item: string | null): void;
    end(load: boolean, now: boolean): void;
  };
  setRemoved(path: string, isRemoved: boolean): void;
  /** Asks for a sound or picture to put in a slot. */
  chooseMedia(kind: MediaKind, slot: string): void;
  openFolder(): void;
}

export interface PackWanted {
  /** Whether the pack includes the evening's play, so that the evening can continue on another computer. */
  play: boolean;
  /** The ids of the automations whose addresses may go into the pack. */
  addresses: number[];
}

export interface ExportsPort extends Readonly<EveningServices['exports']> {
  pack(wanted: PackWanted): void;
  gameFile(kind: string): void;
  log(): void;

  diagnostics(): void;
  keys(layout: Layout, to: 'printer' | 'pdf'): void;
  paper(paper: Paper, to: 'printer' | 'pdf'): void;
  /** Asks for a folder, and copies everything that is stored into it. */
  everything(): void;
}

/** A bank is named as the library shows it. */
export interface BanksPort {
  deal(name: string, dealing: Dealing): void;
  /** Marks the question with this id as not yet asked, or the whole bank if there is no id. */
  markUnasked(name: string, id?: string): void;
}

export interface MediaPlayerPort {
  replay(): void;
  pauseOrResume(): void;
}

export interface MediaPort {
  scan(): void;
  /** Whether any game has a sound of this name. */
  hasSound(name: string): boolean;
}

export interface OutputsPort {
  isOpen(output: WindowName): boolean;
  setOpen(output: WindowName, open: boolean): void;
  /** Moves an output to the display with this id, or to an ordinary window if the id is null. */
  assign(output: WindowName, display: number | null, size: Size | null): void;
  fit(output: WindowName, changes: Partial<Fitting>): void;
  /** Opens one more window with this screen. */
  add(screen: Screen): void;
  remove(output: WindowName): void;
  identify(): void;
  /** Has the console fill its display or not, as the settings say. */
  fitConsole(): void;
}

export interface SaverPort {
  /** Describes what is unsaved. Undefined while everything is saved. */
  readonly unsaved: string | undefined;
  dismiss(warning: string): void;
}

export interface SimulationsPort {
  start(rows: readonly Cells[]): void;
  stop(): void;
}

/** OBS, lights and button boxes. */
export interface ProductionPort {
  /** The id of the action that the next MIDI pad will be given. */
  learning: string | null;
  changeOsc(changes: Partial<Equipment['osc']>): void;
  /** These two methods return before their work is done. */
  connectObs(): void;
  test(automation: Automation): void;
}

export interface ServerPort {
  setLan(on: boolean): void;
  /** Which of the network's addresses is handed out. */
  choose(address: string): void;
  setPublicUrl(url: string | null): void;
  /** Replaces a role's token, or the host's if no role is given. */
  renewToken(role?: Role): void;
}

/** A second computer that can take the show over. */
export interface StandbyPort {
  invite(): void;
  /** Returns before the pairing is done. */
  pair(address: string, code: string): void;
  takeOver(): void;
  /** Makes this computer follow the one that has taken over from it. */
  follow(): void;
  unpair(): void;
}

/** What commands may ask of the program round the game. A method may throw a Refusal. */
export interface AppServices extends EveningServices {
  readonly settings: Computer;
  readonly libraryNotes: Book<LibraryNotes>;
  readonly files: FilesPort;
  readonly exports: ExportsPort;
  readonly banks: BanksPort;
  readonly player: MediaPlayerPort;
  readonly media: MediaPort;
  readonly outputs: OutputsPort;
  readonly simulations: SimulationsPort;
  readonly saver: SaverPort;
  readonly server: ServerPort;
  readonly standby: StandbyPort;
  readonly production: ProductionPort;
  quit(): void;
}
