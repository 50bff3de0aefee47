import { z } from 'zod';
import type { Call } from '../../call';
import { commandsOf, type PromptStep } from '../../engine/command';
import type { CommonEvent } from '../../engine/events';
import type { Show } from '../../engine/show';
import type { CommandTable } from '../../input/table';
import { refuse } from '../../refusal';
import type { Contestants } from '../contestants';
import type { AppServices } from '../services';

/** What the app's commands may ask of the dispatcher that runs them. */
export interface DispatcherControls {
  show: Show;
  table: () => CommandTable;
  contestants: () => Contestants;
  turnLogTo(page: number): void;
  /** Changes the picture with no sound or animation, and tells the operator what was done. */
  restore(by: 'undo' | 'redo', change: () => string): void;
  emit(event: CommonEvent): void;
  /** Stops the game's time, or lets it go on, after a change of what covers it. */
  hold(): void;
  /** The next key is for seats 4 to 6. */
  shiftSeats: () => void;
  openSearch(): void;
  close(): void;
  tell: (note: string) => void;
  /** Has another command run, and passes on its refusal. */
  run(call: Call): void;
  /** Takes what the GO button names. */
  go(): void;
}

export const command = commandsOf<AppServices, DispatcherControls>();
export const group = 'Program';

const confirmed = z.strictObject({ confirm: z.literal(true) });

/** Spreads into a row that must ask first. */
export function asking(
  question: string,
  hint: string | ((services: AppServices) => string),
): { args: typeof confirmed; prompt: PromptStep<AppServices>[] } {
  const read = (text: string) =>
    /^(y|yes)?$/i.test(text) ? { confirm: true } : refuse('Press Enter for yes, or Esc for no.');
  return {
    args: confirmed,
    prompt: [
      {
        label: () => question,
        hint: (services) => `${typeof hint === 'string' ? hint : hint(services)} Enter for yes, Esc for no.`,
        read,
      },
    ],
  };
}
