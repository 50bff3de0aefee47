import type { SimulationView } from '../engine/simulation';
import type { Editing } from '../formats/sheet';
import type { Clock } from '../kit/clock';
import type { Exhibit } from '../kit/exhibit';
import type { Forecast, Standing } from '../kit/results';
import type { Mode, Podium } from '../kit/seats';
import type { CrowdReport, CrowdRules } from './crowd';
import type { DispatcherView } from './dispatcher-view';
import type { DisplaysView } from './displays';
import type { LibraryView } from './library';
import type { LinksView } from './production';
import type { OrderView } from './order';
import type { PageName } from './outputs';
import type { Preferences, Preset } from './preferences';
import type { Presentation } from './presentation';
import type { PreviewView } from './preview';
import type { SeasonView } from './season';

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
  problem: string | null;
  lan: boolean;
  network: { adapter: string; address: string }[];
  /** Some other device has connected since the start. */
  reached: boolean;
  /** Where other devices on the network find us. */
  shared: string;
  /** Where a tunnel or proxy shows us. */
  publicUrl: string | null;
  /** The address in players' and guests' codes. */
  forGuests: string;
  seatTokens: string[];
  screens: { page: PageName; address: string; isRemote: boolean; count: number }[];
  /** The ids of the people whose phones are connected. */
  joined: string[];
  phones: { seat: number; roundTrip: number }[];
}

export interface StoredShow {
  name: string;
  started: string;
  game: string;
  contents: string;
}

export interface PersonView {
  id: string;
  name: string;
  color: string;
  team: boolean;
  listed: boolean;
  code: string | null;
  adjustment: number;
}

/** The lists are sent only while a page shows them. */
export interface EveningView {
  people: readonly PersonView[];
  standings: readonly Standing[];
  /** The id of the person in each seat. */
  seated: readonly (string | null)[];
  /** Whom a new game seats, unless it is told. */
  roster: string[];
  points: number[];
  played: number;
}

/** A question's picture or clip, at an address that only the host knows. */
export interface ExhibitToTry extends Omit<Exhibit, 'file'> {
  url: string;
}

/** One message of the catalogue. `ours` is in the show's language, if we ship that. */
export interface MessageView {
  key: string;
  english: string;
  ours: string;
  own?: string;
}

/** What one person takes home from one game. */
export interface Winning {
  name: string;
  game: string;
  prizes: string[];
  /** Undefined in a game for points, or one that isn't over. */
  cash?: number;
  total?: number;
}

/** The state of the program round the game. */
export interface AppView {
  soundOn: boolean;
  preferences: Preferences;
  presets: Preset[];
  headless: boolean;
  games: GameView[];
  order: OrderView;
  oneScreen: boolean;
  setup: SetupView;
  evening: EveningView;
  /** These are sent only while their pages are open. */
  messages: MessageView[];
  winnings: Winning[];
  stock: { name: string; value: number; quantity?: number; left?: number }[];
  /** What was last replaced or deleted, outside the game. */
  putBack: string | null;

  /** The kinds of file that can be edited, in any game. */
  editable: ({ kind: string } & Editing)[];
  /** The pictures and sounds that can be replaced, with their titles. */
  pictureSlots: Record<string, string>;
  soundSlots: Record<string, string>;
  /** What the host's clips stand in for in the running game. */
  clipsTitle: string | null;
  /** What is wrong but doesn't stop the show. */
  warnings: string[];
  /** Saving has failed. It can't be waved away. */
  alarm: string | null;
  displays: DisplaysView;
  shows: StoredShow[];
  currentShow: string | null;
  seed: number | null;
  server: ServerView;
  dataFolder: string;
  library: LibraryView;
  /** What is being done with files just now, in words. */
  busy: string | null;
  preview: PreviewView | null;
  simulation: SimulationView | null;
  forecast: Forecast | null;
  season: SeasonView;
  links: LinksView;
  crowd: CrowdReport & { rules: CrowdRules };
  /** For the pre-show check, and only while it is open. */
  unready: { files: string[]; media: string[]; exhibits: ExhibitToTry[]; needsPhones: boolean };
}

export interface GameView {
  id: string;
  title: string;
  blurb: string;
  modes: Record<string, Mode>;
  standardOptions: object;
  /** Those that come with the game. */
  presets: readonly { name: string; options: object }[];
}

/** What the set-up page starts from: the last show of the game that is chosen there. */
export interface SetupView {
  game: string;
  mode: string;
  names: string[];
  /** Those whom the season brings back. */
  champions: readonly string[];
  options: object;
}

/** What only the operator sees. */
export interface HostView extends DispatcherView, AppView {
  /** The game's own view, which its console reads with its types. */
  game: unknown;
  gameTitle: string;
}

export interface ScreenView {
  audience: AudienceView;
  host?: HostView;
}
