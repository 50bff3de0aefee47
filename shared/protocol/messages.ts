import type { Operation } from 'fast-json-patch';
import { z } from 'zod';
import type { Emitted } from '../engine/events';
import type { Cue } from '../engine/sounds';
import type { Outcome } from '../refusal';
import { callSchema } from './call-schema';
import type { Lookout } from './lookout';
import { HOST_PAGES, SCREEN_PAGES } from './outputs';
import type { ScreenView } from './views';

/** The events and sounds that go with an update. A `still` update, as after an undo, is shown with no animation. */
export interface News {
  events: Emitted[];
  cues: Cue[];
  still: boolean;
  /** Set if the update came from an undo or a redo, which outside listeners must not mistake for play. */
  restoredBy?: 'undo' | 'redo';
}

/** A screen gets the whole view when it says hello, and changes after that. `now` is main's clock. */
export type ToScreen =
  | { type: 'snapshot'; now: number; view: ScreenView }
  | ({ type: 'update'; now: number; changes: Operation[] } & News);

/** The id of the step that a click or a tap was aimed at. */
const step = z.number().optional();

const hostMessages = [
  z.object({
    type: z.literal('key'),
    chord: z.string().max(40),
    text: z.string().max(8).optional(),
    byHand: z.boolean().optional(),
  }),
  z.object({ type: z.literal('text'), text: z.string().max(1000) }),
  callSchema.extend({ type: z.literal('command'), step, byHand: z.boolean().optional() }),
] as const;

export const fromScreenSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('hello') }),
  z.object({ type: z.literal('drop'), path: z.string().max(4096) }),
  ...hostMessages,
]);

export type FromScreen = z.infer<typeof fromScreenSchema>;

/** What a browser sends: the same messages as a window, plus a hello that says which page it is. */
export const fromBrowserSchema = z.object({
  /** The answer repeats this number, so that the browser can match it to the message. */
  serial: z.int().optional(),
  message: z.discriminatedUnion('type', [
    z.object({ type: z.literal('hello'), page: z.enum([...SCREEN_PAGES, ...HOST_PAGES]) }),
    ...hostMessages,
  ]),
});

export type FromBrowser = z.infer<typeof fromBrowserSchema>['message'];

/** What every socket is sent, whatever its page. */
export type ToSocket =
  { type: 'answer'; serial: number | undefined; outcome: Outcome } | { type: 'beat'; lookout?: Lookout };

export type ToBrowser = ToScreen | ToSocket;
