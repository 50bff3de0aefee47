import { z } from 'zod';
import type { Clock } from '../kit/clock';
import type { PollKind } from '../kit/poll';
import type { Look } from './presentation';

export const joinSchema = z.object({
  name: z.string().max(400).default(''),
  team: z.string().max(400).nullish(),
});
export const pickSchema = z.object({ choice: z.int().min(1) });

/** What a guest's phone sends. It makes its own token, so that a join whose answer is lost still counts. */
export const fromGuestSchema = z.object({
  serial: z.int().optional(),
  message: z.discriminatedUnion('type', [
    z.object({ type: z.literal('hello'), token: z.string().min(16).max(100) }),
    joinSchema.extend({ type: z.literal('join') }),
    pickSchema.extend({ type: z.literal('answer'), poll: z.int() }),
  ]),
});

export type FromGuest = z.infer<typeof fromGuestSchema>['message'];

/** Before someone has joined. */
export interface DoorView {
  title: string;
  open: boolean;
  teams: string[];
  madeUp: boolean;
  wasRemoved: boolean;
}

/** All that one guest's phone is sent. */
export interface GuestView {
  name: string;
  team: string;
  /** What the screens call them, until the host approves their name. */
  standIn: string | null;
  points: number;
  place: number;
  teamPlace: number | null;
  poll: {
    id: number;
    kind: PollKind;
    text: string;
    choices: { label: string; tag: string }[];
    picked: number | null;
    clock: Clock | null;
  } | null;
  /** Of the poll that was settled last. */
  result: { id: number; verdict: 'right' | 'wrong' | 'none'; points: number; answer: string } | null;
  /** While they have a seat in the game. */
  seatToken: string | null;
}

/** `now` is on main's clock. */
export type ToGuest =
  | { type: 'look'; look: Look }
  | { type: 'door'; view: DoorView }
  | { type: 'guest'; view: GuestView; now: number };
