import type { Action } from '@shared/input/actions';
import type { Layout } from '@shared/input/chords';

export interface KeysToPrint {
  title: string;
  actions: readonly Action[];
  layout: Layout;
}

/** The computer's own dialogs, file manager and printer. */
export interface Desktop {
  /** False with no window to ask in. */
  canAsk(): boolean;
  chooseToOpen(folder: string): Promise<string | undefined>;
  chooseToSave(suggested: string): Promise<string | undefined>;
  chooseFolder(): Promise<string | undefined>;
  openFolder(folder: string): void;
  print(sheet: KeysToPrint): Promise<void>;
  pdfOf(sheet: KeysToPrint): Promise<Uint8Array>;
}
