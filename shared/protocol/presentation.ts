import type { Sound } from '../engine/sounds';
import type { MediaFiles } from '../formats/media';
import type { RecordTables, Standing } from '../kit/results';

/** How every game's screens are dressed. */
export interface Presentation {
  title: string;
  holding: boolean;
  holdingText: string;
  reducedFlashing: boolean;
  /** The running game's. */
  records: RecordTables;
  /** The evening's, while the host shows them. */
  standings: Standing[] | null;
  pictures: MediaFiles;
  sounds: MediaFiles;
  /** The running game's sounds, each with its channel. */
  channels: Record<string, Sound['channel']>;
  /** From 0 to 1. Both are 0 while the sound is off. */
  volumes: { music: number; effects: number };
}
