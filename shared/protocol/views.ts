import type { SimulationView } from '../engine/simulation';
import type { MediaFiles, MediaKind } from '../formats/media';
import type { Editing } from '../formats/sheet';
import type { Clock } from '../kit/clock';
import type { QuestionMedia } from '../kit/question-media';
import type { Forecast } from '../kit/results';
import type { Mode, Podium, Returning, Sitter } from '../kit/seats';
import type { CrowdView } from './crowd';
import type { DispatcherView } from './dispatcher-view';
import type { DisplaysView } from './displays';
import type { EveningsView } from './evenings';
import type { LibraryView } from './library';
import type { OrderView } from './order';
import type { PageName } from './outputs';
import type { Preferences, Preset } from './preferences';
import type { Presentation } from './presentation';
import type { PreviewView } from './preview';
import type { ProductionView } from './production';
import type { Role } from './roles';
import type { StandbyView } from './standby';
import type { StockedPrize, TablesView, Winning } from './tables';

/** What anyone may see. With the fields of the game's own view, it is the body of `GET /api/state`. */
export interface AudienceView {
  game: string;
  podiums: Podium[];
  scoresAreMoney: boolean;
  countdown: Clock | null;
  /** The loop that should be playing. */
  music: string | null;
  presentation: Presentation;
}

export interface ServerView {
  address: string | null;
  token: string;
  roleTokens: Record<Role, string>;
  problem: string | null;
  lan: boolean;
  network: { adapter: string; address: string }[];
  /** Some other device has connected since the start. */
  reached: boolean;
  /** Where other devices on the network find us. */
  shared: string;
  /** The address at which a tunnel or a proxy serves the app. */
  publicUrl: string | null;
  /** The address in the QR codes for players and guests. */
  forGuests: string;
  screens: { page: PageName; address: string; isRemote: boolean; count: number }[];
  /** How many of the screens are OBS's browser sources. */
  obsSources: number;
}

export interface PhonesView {
  /** The code of each seat of the running show. */
  codes: string[];
  /** The phones that are connected and have a seat. */
  seated: { seat: number; roundTrip: number }[];
  /** The ids of the people whose phones are connected. It is sent only while a page shows it. */
  joined: string[];
}

export interface StoredShow {
  name: string;
  evening: string;
  started: string;
  game: string;
  players: string;
  contents: string;
}

export interface PersonView {
  id: string;
  name: string;
  color: string;
  kind: 'person' | 'team';
  team: string | null;
  isListed: boolean;
  isChat: boolean;
  /** Their name is kept off the screens until the host approves it. */
  isHeld: boolean;
  /** The code that their phone uses. */
  code: string | null;
  /** Their points tonight. `byHand` is the part that the host gave by hand. */
  points: number;
  byHand: number;
  games: number;
}

export interface PeopleView {
  /** Everyone who is present. Like `roster`, it is sent only while a page shows it. */
  present: readonly PersonView[];
  /** The people whom a new game seats by default. */
  roster: Sitter[];
  /** The highest-scoring members of the crowd who have phones. */
  bestOfCrowd: Sitter[];
  /** The names of the participants in the running order, by id. */
  inOrder: Record<string, string>;
  /** The id of whoever holds each seat. */
  seated: readonly string[];
  /** How many names wait for approval. */
  held: number;
  /** Newcomers who typed the name of a known person, oldest first. */
  claims: { id: string; name: string; known: string; isHere: boolean }[];
}

/** A question's picture or clip, at an address that only the host knows. */
export interface MediaToTry extends Omit<QuestionMedia, 'file'> {
  url: string;
}

/** One translatable message. `ours` is our translation into the show's language, if we ship one. */
export interface MessageView {
  key: string;
  english: string;
  ours: string;
  own?: string;
}

/** The state of the app outside the game. */
export interface AppView {
  standby: StandbyView;
  soundOn: boolean;
  preferences: Preferences;
  /** While the show `isWatched`, changes to the look and the words are `waiting` until the host puts them on air. */
  offAir: { isWatched: boolean; waiting: string[] };
  /** The host's own media files, including any that are waiting to go on air. */
  media: Record<MediaKind, MediaFiles>;
  presets: Preset[];
  headless: boolean;
  games: GameView[];
  order: OrderView;
  oneScreen: boolean;
  /** Null unless the set-up page is open. */
  setup: SetupView | null;
  people: PeopleView;
  phones: PhonesView;
  /** These are sent only while their pages are open. */
  messages: MessageView[];
  winnings: Winning[];
  stock: (StockedPrize & { left?: number; isOurs: boolean })[];
  /** The names of the prizes that the draws will give away. */
  drawPrizes: string[];
  /** What the host can undo and redo, outside the game. */
  edits: { undo: string | null; redo: string | null };
  /** The kinds of file that can be edited, in any game. */
  editable: ({ kind: string } & Editing)[];
  /** The pictures and sounds that can be replaced, with their titles. */
  pictureSlots: Record<string, string>;
  soundSlots: Record<string, string>;
  /** The title of whatever the host's clips replace in the running game. */
  clipsTitle: string | null;
  /** What is wrong but doesn't stop the show. */
  warnings: string[];
  /** Set when saving has failed. The host can't dismiss it. */
  alarm: string | null;
  displays: DisplaysView;
  shows: StoredShow[];
  evenings: EveningsView | null;
  eveningId: string;
  /** Something has been played tonight, or the running order has begun. */
  hasPlay: boolean;
  currentShow: string;
  seed: number | null;
  server: ServerView;
  dataFolder: string;
  library: LibraryView;
  /** A description of the file job that is running, if any. */
  busy: string | null;
  preview: PreviewView | null;
  simulation: SimulationView | null;
  forecast: Forecast | null;
  /** Null unless the page of tables is open. */
  tables: TablesView | null;
  production: ProductionView;
  crowd: CrowdView;
  /** For the pre-show check, and only while it is open. */
  unready: {
    files: string[];
    media: string[];
    toTry: MediaToTry[];
    needsPhones: boolean;
    unreadItems: number;
  };
}

export interface GameView {
  id: string;
  title: string;
  blurb: string;
  modes: Record<string, Mode>;
  /** The kinds of file that it reads. */
  kinds: string[];
  standardOptions: object;
  /** The presets that come with the game. */
  presets: readonly { name: string; options: object }[];
}

/** What the set-up page starts from: the last show of the game that is chosen there. */
export interface SetupView {
  game: string;
  mode: string;
  players: Sitter[];
  /** The season's returning champions, and those who have retired. */
  returning: Returning;
  options: object;
}

/** What only the operator sees. */
export interface HostView extends DispatcherView, AppView {
  /** The game's own host view. Each game's console knows its type. */
  game: unknown;
  gameTitle: string;
}

export interface ScreenView {
  audience: AudienceView;
  host?: HostView;
}
