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
  /** It says nothing of the file, and works only for as long as this is shown. */
  url: string;
  /** In seconds from the start of the file, as is `at`. */
  end: number | null;
  at: number;
  /** When it was at `at`, on main's clock. Null while it stands still. */
  since: number | null;
}

type Scene = { kind: 'game' } | { kind: 'item'; item: ItemOnAir };

/** What the audience sees. A table has only the scoreboard and the Program, unless it is in front of an item. */
export type Shown =
  | Scene
  | { kind: 'table'; name: TableName; table: TableOnAir; behind: Scene }
  /** Once the running order `isOver`, the holding screen promises no more. */
  | { kind: 'holding'; isOver: boolean };

/** Whether any output shows the game. */
export function showsGame(shown: Shown): boolean {
  return (shown.kind === 'table' ? shown.behind : shown).kind === 'game';
}

/** What every page wears, phones too. */
export interface Look {
  dress: Dress;
  fonts: MediaFiles;
  locale: Locale;
}

/** How every game's screens are dressed. */
export interface Presentation extends Look {
  title: string;
  onAir: Shown;
  holdingText: string;
  reducedFlashing: boolean;

  /** The running game's. */
  records: RecordTables;
  /** The champions who have seats. This game counts once it is won. */
  champions: { player: number; days: number; total: number }[];
  /** Each seat's chance of winning, while the host shows them. */
  chances: number[] | null;
  /** Another with each change of item, which screens mark with a transition. */
  scene: number;
  showsTestCard: boolean;
  /** Null unless there is a crowd, or it may come in. `address` is that of its page, or null while no phone could reach that. */
  crowd: (CrowdOnAir & { open: boolean; address: string | null }) | null;
  rehearsal: boolean;
  media: MediaView | null;
  /** Of the answer that has just been given, if the host wants those on air. */
  explanation: string | null;
  pictures: MediaFiles;
  sounds: MediaFiles;
  clips: MediaFiles;
  /** The running game's sounds, each with its channel. */
  channels: Record<string, Sound['channel']>;
  /** Those of them that are not held in memory. */
  streamed: string[];
  /** From 0 to 1. Both are 0 while the sound is off. */
  volumes: { music: number; effects: number };
}
