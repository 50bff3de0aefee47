import type { ListedFile } from '../formats/files';
import type { DispatcherView } from '../app/dispatcher';
import type { GameAudienceView } from '../engine/game';
import type { Standing } from '../app/evening';
import type { PageName } from './outputs';
import type { PreviewView } from './preview';
import type { SimulationView } from '../engine/simulation';
import type { Presentation } from './presentation';
import type { Preferences, Preset } from '../app/settings';
import type { DisplaysView } from './displays';

/** What anyone may see. It is also the body of `GET /api/state`. */
export type AudienceView = GameAudienceView & { game: string; presentation: Presentation };

export interface ServerView {
  address: string | null;
  token: string;
  problem: string | null;
  lan: boolean;
  network: { adapter: string; address: string }[];
  /** Some other device has connected since the start. */
  reached: boolean;
  seatTokens: string[];
  screens: { page: PageName; address: string; count: number }[];
  phones: { seat: number; roundTrip: number }[];
}

export interface StoredShow {
  name: string;
  started: string;
  game: string;
  contents: string;
}

/** The state of the program round the game. */
export interface AppView {
  soundOn: boolean;
  preferences: Preferences;
  /** Those of the running game. */
  presets: Preset[];
  headless: boolean;
  games: { id: string; title: string; blurb: string }[];
  evening: { players: string[]; roster: string[]; standings: Standing[]; played: number };
  gameFiles: { kinds: string[]; inUse: string[] };
  /** The pictures and sounds that can be replaced, with their titles. */
  pictureSlots: Record<string, string>;
  soundSlots: Record<string, string>;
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
  files: ListedFile[];
  preview: PreviewView | null;
  simulation: SimulationView | null;
  /** For the pre-show check, and only while it is open. */
  unready: { files: string[]; media: string[] };
}

/** What only the operator sees. */
export interface HostView extends DispatcherView, AppView {
  game: object;
  gameTitle: string;
}

export interface ScreenView {
  audience: AudienceView;
  host?: HostView;
}
