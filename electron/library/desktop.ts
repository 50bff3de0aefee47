import type { Picture } from './tickets';

/** The computer's own dialogs, file manager and printer. A `page` is HTML. */
export interface Desktop {
  /** False if there is no window to show a dialog in. */
  canAsk(): boolean;
  chooseToOpen(folder: string): Promise<string | undefined>;
  chooseToSave(suggested: string): Promise<string | undefined>;
  chooseFolder(): Promise<string | undefined>;
  openFolder(folder: string): void;
  print(page: string): Promise<void>;
  pdfOf(page: string): Promise<Uint8Array>;
  shrink(picture: Picture, mostBytes: number): Promise<Picture>;
}
