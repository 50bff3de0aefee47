import type { MediaFiles } from './media';

export const LONGEST_TITLE = 60;

/** How every game's screens are dressed. */
export interface Presentation {
  title: string;
  holding: boolean;
  holdingText: string;
  reducedFlashing: boolean;
  pictures: MediaFiles;
}
