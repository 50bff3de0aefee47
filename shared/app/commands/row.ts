import { z } from 'zod';
import { commandsOf, type PromptStep } from '../../engine/command';
import { refuse } from '../../refusal';
import type { DispatcherControls, AppServices } from '../services';

export const command = commandsOf<AppServices, DispatcherControls>();
export const group = 'Program';

const confirmed = z.strictObject({ confirm: z.literal(true) });

/** Spreads into a row that must ask first. */
export function asking(
  question: string,
  hint: string,
): { args: typeof confirmed; prompt: PromptStep<AppServices>[] } {
  const read = (text: string) =>
    /^(y|yes)?$/i.test(text) ? { confirm: true } : refuse('Press Enter for yes, or Esc for no.');
  return {
    args: confirmed,
    prompt: [{ label: () => question, hint: () => `${hint} Enter for yes, Esc for no.`, read }],
  };
}
