import { commandsOf } from '../../engine/command';
import type { CommonEvent } from '../../engine/events';
import type { Game } from '../../engine/game';
import type { Controls } from '../../evening/row';
import type { CommandTable } from '../../input/table';
import type { Contestants } from '../contestants';
import type { AppServices } from '../services';

/** What the app's commands may ask of the dispatcher that runs them. */
export interface DispatcherControls extends Controls {
  table: () => CommandTable;
  contestants: () => Contestants;
  turnLogTo(page: number): void;
  /** Sets the game that the set-up page is for. Nothing on air changes. */
  chooseGame(game: Game): void;
  /** Takes back the last action or change of item, or does it again. No sound or animation is played. */
  restore(by: 'undo' | 'redo'): void;
  emit(event: CommonEvent): void;
  /** The next key is for seats 4 to 6. */
  shiftSeats: () => void;
  openSearch(): void;
  toggleTestCard(): void;
  tellPresenter(text: string): void;
  close: () => void;
}

export const command = commandsOf<AppServices, DispatcherControls>();
