import type { FileReport, ListedFile } from '../formats/files';
import type { DeskView } from './desk';
import type { GameAudienceView } from './game';
import type { PageName } from './outputs';
import type { Presentation } from './presentation';
import type { Preferences, Preset } from './settings';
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
export interface ShellView {
  soundOn: boolean;
  preferences: Preferences;
  /** Those of the running game. */
  presets: Preset[];
  headless: boolean;
  /** The pictures that can be replaced, with their titles. */
  pictureSlots: Record<string, string>;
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
  /** What the latest attempt to load a file found. */
  fileReports: FileReport[];
}

/** What only the operator sees. */
export interface HostView extends DeskView, ShellView {
  game: object;
  gameTitle: string;
}

export interface ScreenView {
  audience: AudienceView;
  host?: HostView;
}
