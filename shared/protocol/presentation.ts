import type { Sound } from '../engine/sounds';
import type { MediaFiles } from '../formats/media';
import type { QuestionMedia } from '../kit/question-media';
import type { Locale } from '../kit/locale';
import type { RecordTables } from '../kit/results';
import type { Dress } from '../kit/themes';
import type { CrowdOnAir } from './crowd';
import type { ItemOnAir } from './order';
import type { TableName, TableOnAir } from './tables';

/** A question's picture or clip, while it is shown. */
export interface MediaView {
  kind: QuestionMedia['kind'];
  /** The URL reveals nothing about the file, and works only while the media is shown. */
  url: string;
  /** `end` and `at` are in seconds from the start of the file. */
  end: number | null;
  at: number;
  /** The time on main's clock when playback was at `at`. Null while it is paused. */
  since: number | null;
}

type Scene = { kind: 'game' } | { kind: 'item'; item: ItemOnAir };

/** What the audience sees. A table appears only on the scoreboard and the Program, unless an item is behind it. */
export type Shown =
  | Scene
  | { kind: 'table'; name: TableName; table: TableOnAir; behind: Scene }
  /** Once the running order `isOver`, the holding screen no longer says that more is coming. */
  | { kind: 'holding'; isOver: boolean };

/** Whether any output shows the game. */
export function showsGame(shown: Shown): boolean {
  return (shown.kind === 'table' ? shown.behind : shown).kind === 'game';
}

/** The theme, fonts and language of every page, including phones. */
export interface Look {
  dress: Dress;
  fonts: MediaFiles;
  locale: Locale;
}

/** The presentation that all games' screens share. */
export interface Presentation extends Look {
  title: string;
  onAir: Shown;
  holdingText: string;
  reducedFlashing: boolean;

  /** The running game's record tables. */
  records: RecordTables;
  /** The champions who have seats. Their figures include this game once it is won. */
  champions: { player: number; days: number; total: number }[];
  /** Each seat's chance of winning, while the host shows them. */
  chances: number[] | null;
  /** Changes with each item, so that screens know to play a transition. */
  scene: number;
  showsTestCard: boolean;
  /** Null unless a crowd has joined or may join. `address` is the join page's URL, or null while no phone could reach it. */
  crowd: (CrowdOnAir & { open: boolean; address: string | null }) | null;
  rehearsal: boolean;
  media: MediaView | null;
  /** The explanation of the answer that was just revealed, if the host wants explanations on air. */
  explanation: string | null;
  pictures: MediaFiles;
  sounds: MediaFiles;
  clips: MediaFiles;
  /** The running game's sounds, each with its channel. */
  channels: Record<string, Sound['channel']>;
  /** The sounds that are streamed rather than held in memory. */
  streamed: string[];
  /** From 0 to 1. Both are 0 while the sound is off. */
  volumes: { music: number; effects: number };
}
