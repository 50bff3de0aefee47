import type { LoadOptions } from '../formats/files';
import type { Output } from './outputs';

/** What commands may ask of the program round the game. A method may throw a Refusal. */
export interface Shell {
  readonly soundOn: boolean;
  setSound(on: boolean): void;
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
  openSearch(): void;
  close(): void;
}
