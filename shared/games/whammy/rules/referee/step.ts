import type { Deed } from '../../../../kit/step';
import type { WhammyContext } from '../../events';
import type { WhammyState } from '../../state';

/** Each is also a command, `referee.NAME`, and so has a key. */
export type ChoiceName =
  'next' | 'freeze' | 'pass' | 'double' | 'left' | 'right' | 'correct' | 'wrong' | 'pick';

export interface RefereeChoice {
  name: ChoiceName;
  /** Which of several picks, from 1. */
  number?: number;
  label: string;
  said?: string;
  deed?: Deed;
  /** The square that the choice refers to. */
  square?: number;
  /** Who gets the spins. */
  receiver?: number;
  /** True if a player may see and take this choice. Otherwise only the host can. */
  open?: boolean;
  /** True if the choice means that nobody acted, and the game moves on. */
  givesUp?: boolean;
  take(context: WhammyContext): void;
}

export type StepKind =
  | 'turn'
  | 'move'
  | 'side'
  | 'offer'
  | 'prize'
  | 'keep'
  | 'stage'
  | 'write'
  | 'rule'
  | 'hint'
  | 'show'
  | 'buzz'
  | 'answer'
  | 'choose'
  | 'judge'
  | 'reveal'
  | 'go-on'
  | 'next-round'
  | 'end'
  | 'over';

/** The game's step under the referee, with the rule behind each choice. */
export interface RefereeStep {
  kind: StepKind;
  player: number | null;
  headline: string;
  /** For a host who is new to the game. */
  help: string;
  /** What the board asks of a player whose turn it is. */
  dilemma?: 'spinOrFreeze' | 'spinOrStop' | 'spinOrPass';
  choices: RefereeChoice[];
  /** The choice that Enter takes. It defaults to the choice called `next`. */
  obvious?: RefereeChoice;
}

export function obviousOf({ obvious, choices }: RefereeStep): RefereeChoice | undefined {
  return obvious ?? choices.find(({ name }) => name === 'next');
}

/** Tells the host and the log what has happened. One action can have several things to tell. */
export function announce({ referee }: WhammyState, news: string, context: WhammyContext): void {
  referee.news = `${referee.news} ${news}`.trim();
  context.describe(referee.news.endsWith('.') ? referee.news.slice(0, -1) : referee.news);
}
