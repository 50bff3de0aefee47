import type { Call } from '../call';
import type { OnAir } from './question-media';
import type { Poll } from './poll';

/** Kinds of action, each with its own picture and colour on a phone. */
export type Deed =
  'spin' | 'roll' | 'bank' | 'freeze' | 'pass' | 'solve' | 'back' | 'money' | 'prize' | 'left' | 'right';

export interface Choice<C extends Call = Call> {
  label: string;
  /** The label in the audience's language, where that could differ. */
  said?: string;
  deed?: Deed;
  /** It is a thing on the stage, such as a die, and has this colour there. */
  color?: string;
  /** A line under the label, on a phone. */
  note?: string;
  /** Its letter or number on the audience's screen. */
  tag?: string;
  call: C;
  /** The player whose step it is may see it and take it. Other choices are the host's. */
  open?: boolean;
  /** Enter takes the `obvious` one, or the one that `gives-up` on an answer. `stop` halts a spin or a clock. */
  role?: 'obvious' | 'gives-up' | 'stop';
  /** It is seldom wanted, and gets a small button. */
  aside?: boolean;
  /** It can't be taken, and keeps its place among the others. */
  taken?: boolean;
  /** Set on each answer to a question. Only the host is told which is true. */
  right?: boolean;
  /** The choice's key would take the next step too, so it is guarded against a double press, as Enter is. */
  guarded?: boolean;
  /** The audience has not seen its label. */
  secret?: boolean;
  /** The host rules on an answer that was spoken. */
  verdict?: boolean;
  /** Colours the host's button for a ruling. */
  tone?: 'right' | 'wrong';
}

/** A seat's one big button. A `buzz` is ranked against the others, and an `act` is done at once. */
export interface SeatButton<C extends Call = Call> {
  player: number;
  kind: 'buzz' | 'act';
  label: string;
  call: C;
}

/** What a game is waiting for. It is worked out from the state, and never stored. */
export interface Step<C extends Call = Call> {
  /** `over` once nothing is left to play. */
  kind: string;
  /** Whose turn it is, counting from 1. */
  player: number | null;
  /** Distinguishes this step from the previous one when both have the same kind and player. */
  about?: readonly unknown[];
  /** What the conditions of commands test, where that is not its kind. */
  situation?: string;
  /** Anyone may see this. */
  headline: string;
  /** The headline in the audience's language. */
  said?: string;
  help: string;
  /** What has just happened. */
  news?: string;
  /** For the host alone. */
  question?: {
    text: string;
    /** The choices to read out, in a game whose buttons don't show them. */
    choices?: string[];
    answer: string;
    detail: string;
    notes?: string;
    media?: string;
    revealed: boolean;
  };
  /** The question that the audience can see. */
  onAir?: OnAir;
  /** The polls on offer. The crowd is asked the first whose kind the host allows. */
  polls?: Poll[];
  /** The questions of the round so far, which a phone lists with its own answers. */
  sheet?: Poll[];
  choices: Choice<C>[];
  /** The choices form a grid, this many across. */
  columns?: number;
  buttons?: SeatButton<C>[];
  /** The player may type. The text goes to the command as its argument `text`. */
  entry?: {
    label: string;
    length: number;
    command: C['id'];
    /** The player may type any text up to `length`, and not only a word of exactly that length. */
    isFree?: boolean;
    /** The phone shows a number keypad. */
    isNumber?: boolean;
    /** All these may type at once, and the command also gets the argument `player`. */
    players?: number[];
  };
  /** Something is spinning, which undo stops before it takes back anything else. */
  moving?: boolean;
}

export type StepIdentity = Pick<Step, 'kind' | 'player' | 'about'>;

/** Returns a value that stays equal for as long as the game waits for the same thing. */
export function identityOf({ kind, player, about }: StepIdentity): string {
  return `${kind} ${player} ${about?.join() ?? ''}`;
}

export function situationOf({ kind, situation }: Step): string {
  return situation ?? kind;
}

export function obviousIn<C extends Choice>({ choices }: { choices: readonly C[] }): C | undefined {
  return choices.find(({ role }) => role === 'obvious' || role === 'gives-up');
}

/** The choice that the GO button takes. */
export function choiceOfGo<C extends Choice>(step: { choices: readonly C[] }): C | undefined {
  return obviousIn(step) ?? step.choices.find(({ role, aside }) => role === 'stop' && !aside);
}

/** A choice with a letter is taken by that letter's key. Numbers are keys of the game's own. */
export function isLetter(tag: string | undefined): tag is string {
  return /^[A-Z]$/.test(tag ?? '');
}
