import type { Sound } from '../engine/sounds';
import type { MediaFiles } from '../formats/media';
import type { Exhibit } from '../kit/exhibit';
import type { Locale } from '../kit/locale';
import type { RecordTables, Standing } from '../kit/results';
import type { Dress } from '../kit/themes';
import type { CrowdOnAir } from './crowd';
import type { Bracket, ItemOnAir } from './order';
import type { SeasonOnAir } from './season';

/** A question's picture or clip, while it is shown. */
export interface ExhibitView {
  kind: Exhibit['kind'];
  /** It says nothing of the file, and works only for as long as this is shown. */
  url: string;
  /** In seconds from the start of the file, as is `at`. */
  end: number | null;
  at: number;
  /** When it was at `at`, on main's clock. Null while it stands still. */
  since: number | null;
}

export const CROWD_SCREENS = ['code', 'leaders', 'teams'] as const;
export type CrowdScreen = (typeof CROWD_SCREENS)[number];

/** What every page wears, phones too. */
export interface Look {
  dress: Dress;
  fonts: MediaFiles;
  locale: Locale;
}

/** How every game's screens are dressed. */
export interface Presentation extends Look {
  title: string;
  holding: boolean;
  holdingText: string;
  reducedFlashing: boolean;

  /** The running game's. */
  records: RecordTables;
  /** The evening's, while the host shows them. */
  standings: Standing[] | null;
  /** Who has won what tonight, while the host shows that. */
  winnings: { name: string; text: string }[] | null;
  /** The season's table or its records, while the host shows them. */
  season: SeasonOnAir | null;
  /** The returning champions who have seats, as they stood before this game. */
  champions: { player: number; days: number; total: number }[];
  /** Each seat's chance of winning, while the host shows them. */
  chances: number[] | null;
  /** While the host shows it. */
  bracket: Bracket | null;
  /** The item of the running order that has every output. */
  item: ItemOnAir | null;
  /** The running order has ended, so the holding screen promises no more. */
  isOver: boolean;
  /** Another with each change of item, which screens mark with a transition. */
  scene: number;
  /** Null unless there is a crowd, or it may come in. `address` is that of its page. */
  crowd: (CrowdOnAir & { open: boolean; address: string; showing: CrowdScreen | null }) | null;
  rehearsal: boolean;
  exhibit: ExhibitView | null;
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
