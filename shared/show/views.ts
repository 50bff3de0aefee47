import type { FileReport, ListedFile } from '../formats/files';
import type { DeskView } from './desk';
import type { GameAudienceView } from './game';
import type { LogEntry } from './show';

/** What anyone may see. It is also the body of `GET /api/state`. */
export type AudienceView = GameAudienceView & { game: string };

export interface ServerView {
  address: string | null;
  token: string;
  problem: string | null;
}

/** The state of the program round the game. */
export interface ShellView {
  soundOn: boolean;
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
  /** The latest actions, newest first. */
  recent: LogEntry[];
}

export interface ScreenView {
  audience: AudienceView;
  host?: HostView;
}
