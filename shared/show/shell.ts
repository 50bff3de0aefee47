import type { LoadOptions } from '../formats/files';
import type { MediaKind } from './media';
import type { Output } from './outputs';
import type { Settings } from './settings';
import type { SoundName } from './sounds';

/** What commands may ask of the program round the game. A method may throw a Refusal. */
export interface Shell {
  readonly soundOn: boolean;
  setSound(on: boolean): void;
  readonly settings: Settings;
  changeSettings(changes: Partial<Settings>): void;
  /** Asks for a sound or picture to put in a slot. */
  chooseMedia(kind: MediaKind, slot: string): void;
  restoreMedia(kind: MediaKind, slot: string): void;
  scanMedia(): void;
  isOutputOpen(output: Output): boolean;
  setOutputOpen(output: Output, open: boolean): void;
  /** Loads one of the listed files, or asks for one. */
  loadFile(path: string | undefined, options: LoadOptions): void;
  listFiles(): void;
  saveFile(kind: string): void;
  openDataFolder(): void;
  newShow(): void;
  quit(): void;
}

/** What commands may ask of the operator's desk. */
export interface DeskControls {
  play(sound: SoundName): void;
  openSearch(): void;
  close(): void;
}
