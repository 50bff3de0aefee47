import type { Game } from '../engine/game';
import type { GameRequest } from '../engine/new-game';
import type { LoadOptions } from '../formats/files';
import type { MediaKind } from '../formats/media';
import type { Cells } from '../formats/sheet';
import type { Layout } from '../input/chords';
import type { Dealing } from '../kit/question-pool';
import type { CrowdOnAir } from '../protocol/crowd';
import type { Size } from '../protocol/displays';
import type { Automation, Links } from '../protocol/production';
import type { Bracket, Item } from '../protocol/order';
import type { Output } from '../protocol/outputs';
import type { CrowdScreen } from '../protocol/presentation';
import type { MessageView } from '../protocol/views';
import { Bin } from './bin';
import type { Evening } from '../evening/evening';
import type { GoGuard } from './go-guard';
import type { Order } from '../evening/order/order';
import type { Season } from '../evening/tables/league';
import type { Settings } from './settings';

export interface SettingsPort {
  readonly value: Settings;
  update(changes: Partial<Settings>): void;
  readonly soundOn: boolean;
  setSound(on: boolean): void;
}

/** Slow work goes on after a method has returned, and whoever asked hears when it is done. */
export interface FilesPort {
  list(): void;
  listShows(): void;
  /** Loads one of the listed files with no preview. */
  load(path: string, options: LoadOptions): void;
  /** Previews one of the listed files, or asks for one. */
  preview(path: string | undefined, options: LoadOptions): void;
  readonly previews: { reread(options: LoadOptions): void; end(load: boolean): void };
  /** Asks for a sound or picture to put in a slot. */
  chooseMedia(kind: MediaKind, slot: string): void;
  openFolder(): void;
}

export interface ExportsPort {
  pack(): void;
  gameFile(kind: string): void;
  log(): void;
  evening(): void;
  winnings(): void;
  season(): void;
  crowd(): void;
  diagnostics(): void;
  keys(layout: Layout, to: 'printer' | 'pdf'): void;
  /** Asks for a folder, and copies everything that is stored into it. */
  everything(): void;
}

/** A bank is named as the library shows it. */
export interface BanksPort {
  deal(name: string, dealing: Dealing): void;
  /** One question by its id, or all of them. */
  markUnasked(name: string, id?: string): void;
}

export interface WordingPort {
  /** Every game's, in the show's language. */
  messages(): MessageView[];
}

export interface ExhibitsPort {
  replay(): void;
  pauseOrResume(): void;
}

export interface MediaPort {
  scan(): void;
  /** In any game. */
  hasSound(name: string): boolean;
  restoreOurs(kind: MediaKind, slot: string): void;
}

export interface OutputsPort {
  isOpen(output: Output): boolean;
  setOpen(output: Output, open: boolean): void;
  /** To a display by its id, or with null to an ordinary window. */
  assign(output: Output, display: number | null, size: Size | null): void;
  identify(): void;
  /** Has the console fill its display or not, as the settings say. */
  fitConsole(): void;
}

export interface NewShow extends Pick<GameRequest, 'mode' | 'setup' | 'computers'> {
  game?: string;
  openSetup?: boolean;
}

export interface ShowsPort {
  /** Whatever isn't given is as in the running show. */
  startNew(wanted: NewShow): void;
  /** For the set-up page. Nothing on air changes. */
  choose(game: string): void;
  reopen(name: string): void;
}

export interface EveningPort {
  readonly value: Evening;
  set(evening: Evening): void;
  /** The id of the person in each seat of the running show. */
  readonly seated: readonly (string | null)[];
  /** What covers the scoreboard. */
  showing:
    'standings' | 'winnings' | 'bracket' | 'season-table' | 'season-records' | `crowd-${CrowdScreen}` | null;
  newCode(): string;
}

export interface SeasonPort {
  readonly value: Season;
  set(season: Season): void;
}

/** What the running order has to say about the step. */
export interface Lead {
  /** What GO will do. After the end it does nothing. */
  label: string | undefined;
  /** The item that is on air, if that is no game. */
  covering: Item | undefined;
}

export interface OrderPort {
  readonly value: Order;
  /** The item that has every output, with the game held behind it. */
  readonly covering: Item | undefined;
  /** Set while GO is the order's, and not the game's. */
  readonly lead: Lead | undefined;
  /** Set while the last thing done was a change of item. */
  readonly undoLabel: string | undefined;
  readonly bracket: Bracket;
  /** The ids of the item on air, and of the one that waits behind a rehearsal. */
  readonly inUse: readonly string[];
  edit(order: Order): void;
  rename(from: string, to: string): void;
  goTo(item: Item): void;
  /** To the next item, or after the last to the holding screen. */
  goOn(): void;
  goLive(): void;
  takeBack(): void;
}

export interface RehearsalPort {
  readonly isOn: boolean;
  begin(): void;
  end(): void;
}

export interface SaverPort {
  /** In words. Undefined while everything is saved. */
  readonly unsaved: string | undefined;
  dismiss(warning: string): void;
}

export interface SimulationsPort {
  start(rows: readonly Cells[]): void;
  stop(): void;
}

/** What the host may have done to the crowd. */
export type CrowdOrder =
  | { type: 'approve'; id?: number }
  | { type: 'rename'; id: number; name: string }
  | { type: 'move'; id: number; team: string }
  | { type: 'remove' | 'putBack'; id: number }
  /** Names, by the id of the person whom each is. */
  | { type: 'enlist'; people: Record<string, string> }
  | { type: 'countSince'; since?: number };

export interface CrowdPort {
  readonly onAir: CrowdOnAir;
  search: string;
  /** The crowd is on another thread, so a refusal comes later, as does `done`. */
  tell(order: CrowdOrder, done?: (result: unknown) => void): void;
  /** Gives the way to bring it back. */
  clear(): () => void;
}

/** The links to OBS, lights and button boxes. */
export interface LinksPort {
  readonly value: Links;
  /** The id of the action that the next MIDI pad will be given. */
  learning: string | null;
  update(changes: Partial<Links>): void;
  changeOsc(changes: Partial<Links['osc']>): void;
  /** These two go on after they have returned. */
  connectObs(): void;
  test(automation: Automation): void;
}

export interface ServerPort {
  setLan(on: boolean): void;
  /** Which of the network's addresses is handed out. */
  choose(address: string): void;
  setPublicUrl(url: string | null): void;
  renewToken(): void;
}

/** What commands may ask of the program round the game. A method may throw a Refusal. */
export interface AppServices {
  readonly settings: SettingsPort;
  readonly files: FilesPort;
  readonly exports: ExportsPort;
  readonly banks: BanksPort;
  readonly exhibits: ExhibitsPort;
  readonly media: MediaPort;
  readonly wording: WordingPort;
  readonly outputs: OutputsPort;
  readonly shows: ShowsPort;
  readonly simulations: SimulationsPort;
  readonly evening: EveningPort;
  readonly order: OrderPort;
  readonly goGuard: GoGuard;
  readonly season: SeasonPort;
  readonly gameCalled: (id: string) => Game;
  readonly rehearsal: RehearsalPort;
  readonly saver: SaverPort;
  readonly bin: Bin;
  readonly server: ServerPort;
  readonly crowd: CrowdPort;
  readonly links: LinksPort;
  quit(): void;
}
