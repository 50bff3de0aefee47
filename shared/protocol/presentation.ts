import type { Sound } from '../engine/sounds';
import type { MediaFiles } from '../formats/media';
import type { Colors } from '../kit/colors';
import type { Exhibit } from '../kit/exhibit';
import type { RecordTables, Standing } from '../kit/results';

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

/** How every game's screens are dressed. */
export interface Presentation {
  title: string;
  holding: boolean;
  holdingText: string;
  reducedFlashing: boolean;
  colors: Colors;
  /** The running game's. */
  records: RecordTables;
  /** The evening's, while the host shows them. */
  standings: Standing[] | null;
  exhibit: ExhibitView | null;
  /** Of the answer that has just been given, if the host wants those on air. */
  explanation: string | null;
  pictures: MediaFiles;
  sounds: MediaFiles;
  /** The running game's sounds, each with its channel. */
  channels: Record<string, Sound['channel']>;
  /** Those of them that are not held in memory. */
  streamed: string[];
  /** From 0 to 1. Both are 0 while the sound is off. */
  volumes: { music: number; effects: number };
}
