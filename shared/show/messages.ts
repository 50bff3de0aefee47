import type { Operation } from 'fast-json-patch';
import { z } from 'zod';
import type { Cue } from './cues';
import type { ScreenView } from './views';

/** A screen gets the whole view when it says hello, and changes after that. `now` is main's clock.
 * A `still` update, as after an undo, is shown with no animation. */
export type ToScreen =
  | { type: 'snapshot'; now: number; view: ScreenView }
  | { type: 'update'; now: number; changes: Operation[]; cues: Cue[]; still: boolean };

export const callSchema = z.object({
  id: z.string().max(100),
  args: z.record(z.string(), z.unknown()).optional(),
});

export const fromScreenSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('hello') }),
  z.object({ type: z.literal('drawn') }),
  z.object({ type: z.literal('key'), chord: z.string().max(40), text: z.string().max(8).optional() }),
  z.object({ type: z.literal('text'), text: z.string().max(1000) }),
  callSchema.extend({ type: z.literal('command') }),
]);

export type FromScreen = z.infer<typeof fromScreenSchema>;
