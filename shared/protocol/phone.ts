import { z } from 'zod';
import type { Clock } from '../kit/clock';
import type { Poll } from '../kit/poll';
import type { Seat } from '../kit/seats';
import type { Choice, SeatButton } from '../kit/step';
import type { CrowdRules } from './crowd';
import type { Look } from './presentation';

export const joinSchema = z.object({
  name: z.string().max(400).default(''),
  team: z.string().max(400).nullish(),
});
export const answerSchema = z.object({
  choice: z.int().min(1).optional(),
  choices: z.array(z.int().min(1)).max(20).optional(),
  text: z.string().optional(),
});

const phoneTime = z.number();
/** The id of the step that a tap was aimed at. */
const step = z.number().optional();

/** What a phone sends. A guest's phone makes its own token, so that a join still counts if the reply is lost. */
export const fromPhoneSchema = z.object({
  serial: z.int().optional(),
  message: z.discriminatedUnion('type', [
    z.object({ type: z.literal('hello'), token: z.string().min(16).max(100) }),
    joinSchema.extend({ type: z.literal('join') }),
    answerSchema.extend({ type: z.literal('answer'), poll: z.int() }),
    z.object({ type: z.literal('offer') }),
    z.object({ type: z.literal('away') }),
    z.object({ type: z.literal('pong'), ping: z.int(), at: phoneTime }),
    z.object({ type: z.literal('press'), at: phoneTime, step }),
    z.object({ type: z.literal('enter'), text: z.string().max(100), step }),
    z.object({ type: z.literal('choose'), id: z.string().max(200) }),
  ]),
});

export type FromPhone = z.infer<typeof fromPhoneSchema>['message'];

/** The join screen, for a phone whose token is unknown or whose holder has been removed. */
export interface DoorView {
  kind: 'door';
  title: string;
  open: boolean;
  teams: string[];
  madeUp: boolean;
  joinAs: CrowdRules['joinAs'];
  wasRemoved: boolean;
}

export interface PhonePoll extends Pick<Poll, 'kind' | 'form' | 'number' | 'text' | 'isRevisable'> {
  id: number;
  choices: { label: string; tag: string }[];
  /** The URL of a small copy of the question's picture. */
  picture?: string;
  /** It takes no more answers. */
  isClosed: boolean;
  /** True for a tie-break that this phone isn't part of. */
  isForOthers?: boolean;
  clock: Clock | null;
  /** This phone's answer, once it is in. */
  given: string | null;
}

export interface PhoneResult {
  id: number;
  verdict: 'right' | 'half' | 'wrong' | 'none';
  points: number;
  answer: string;
}

/** For a participant who has no seat. */
export interface KeypadView {
  kind: 'keypad';
  name: string;
  color: string;
  team: string;
  /** What the screens call them, until the host approves their name. */
  alias: string | null;
  /** The host gave them their code, and they are waiting for a seat. */
  isSittingOut: boolean;
  points: number;
  place: number;
  teamPlace: number | null;
  /** The poll that is on the stage. */
  poll: PhonePoll | null;
  /** The questions of a quiz's round so far. */
  sheet: (PhonePoll & { result: PhoneResult | null })[];
  /** A heading that says where the quiz has got to. */
  heading: string;
  /** The offer to play a quiz's joker. */
  offer: { label: string; isOpen: boolean } | null;
  /** The quiz has ended. */
  isOver: boolean;
  /** True if the host is told when this phone leaves the page during a question. */
  isWatched: boolean;
  /** False while their answer can't be written to the disk. The answer still counts. */
  isStored: boolean;
  /** The result of the most recently settled poll. */
  result: PhoneResult | null;
}

export interface PhoneChoice extends Pick<Choice, 'label' | 'tag' | 'taken' | 'deed' | 'color' | 'note'> {
  /** The id identifies both the choice and its step. */
  id: string;
  /** Which of a question's answers it is, from 0, for its colour and shape. */
  answer?: number;
}

/** For a participant who has a seat. */
export interface SeatView {
  kind: 'seat';
  /** The seat's number, or 0 if the phone is for an unnamed seat that this game doesn't have. */
  seat: number;
  name: string;
  score: string;
  status: string;
  /** The question that is on air, for a player who can't see the room's screens. */
  question: string;
  /** The id of the step, which the phone sends back with a press or an entry. */
  step: number;
  /** A press on a `wait` button counts as too early. */
  button: { kind: SeatButton['kind'] | 'wait'; label: string } | null;
  choices: PhoneChoice[];
  columns: number;
  clock: Clock | null;
  /** Null until the game is over for this player. */
  ending: 'won' | 'over' | null;
  history: Seat['history'];
  entry: { label: string; length: number; isFree?: boolean; isNumber?: boolean } | null;
  /** Why the last press didn't count, and until when to say so, on main's clock. */
  missed: { label: string; until: number } | null;
}

/** For everyone, once the evening's winners are known. */
export interface FinalView {
  kind: 'final';
  title: string;
  name: string;
  /** This person's result, and their team's. Each is null if there is no result. */
  own: FinalPlace | null;
  team: (FinalPlace & { name: string }) | null;
  prizes: string[];
}

export interface FinalPlace {
  place: number;
  of: number;
  points: number;
  /** True if the place is among those who only played along, who are not in the standings. */
  isAlong?: boolean;
}

/** All that one phone knows. */
export type PhoneView = DoorView | KeypadView | SeatView | FinalView;

/** `now` is on main's clock. A phone that `isRemote` can't see the room's screens. */
export type ToPhone =
  | { type: 'look'; look: Look }
  | { type: 'ping'; ping: number }
  | { type: 'view'; view: PhoneView; now: number; isRemote: boolean };
