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

/** What a phone sends. A guest's makes its own token, so that a join whose answer is lost still counts. */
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

/** For a token that is nobody's, or whose holder has been sent away. */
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
  /** The address of its picture, made small. */
  picture?: string;
  /** It takes no more answers. */
  isClosed: boolean;
  /** It is a tie-break between others. */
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
  /** The one on the stage. */
  poll: PhonePoll | null;
  /** The questions of a quiz's round so far. */
  sheet: (PhonePoll & { result: PhoneResult | null })[];
  /** Where a quiz has got to. */
  heading: string;
  /** A quiz's joker. */
  offer: { label: string; isOpen: boolean } | null;
  /** The quiz has ended. */
  isOver: boolean;
  /** The host is told when it leaves the page during a question. */
  isWatched: boolean;
  /** False while the disk is refusing their answer, which counts all the same. */
  isStored: boolean;
  /** Of the poll that was settled last. */
  result: PhoneResult | null;
}

export interface PhoneChoice extends Pick<Choice, 'label' | 'tag' | 'taken' | 'deed' | 'color' | 'note'> {
  /** It names its step too. */
  id: string;
  /** Which of a question's answers it is, from 0, for its colour and shape. */
  answer?: number;
}

/** For a participant who has a seat. */
export interface SeatView {
  kind: 'seat';
  /** 0 for an unnamed seat that this game doesn't have. */
  seat: number;
  name: string;
  score: string;
  status: string;
  /** The question that is on air, for a player who can't see the room's screens. */
  question: string;
  /** The id of the step, which a press or an entry names. */
  step: number;
  /** Pressing on `wait` is too early. */
  button: { kind: SeatButton['kind'] | 'wait'; label: string } | null;
  choices: PhoneChoice[];
  columns: number;
  clock: Clock | null;
  /** Once the game is over for them. */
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
  /** Their own, and their team's. Null where there is no result. */
  own: FinalPlace | null;
  team: (FinalPlace & { name: string }) | null;
  prizes: string[];
}

export interface FinalPlace {
  place: number;
  of: number;
  points: number;
  /** It is a place among those who played along, who are not in the standings. */
  isAlong?: boolean;
}

/** All that one phone knows. */
export type PhoneView = DoorView | KeypadView | SeatView | FinalView;

/** `now` is on main's clock. A phone that `isRemote` can't see the room's screens. */
export type ToPhone =
  | { type: 'look'; look: Look }
  | { type: 'ping'; ping: number }
  | { type: 'view'; view: PhoneView; now: number; isRemote: boolean };
