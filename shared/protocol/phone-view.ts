import type { Clock } from '../kit/clock';
import type { Seat } from '../kit/seats';
import type { Choice, SeatButton } from '../kit/step';

export interface PhoneChoice extends Pick<Choice, 'label' | 'tag' | 'taken' | 'deed' | 'color' | 'note'> {
  /** It names its step too. */
  id: string;
  /** Which of a question's answers it is, from 0, for its colour and shape. */
  answer?: number;
}

/** All that one phone is sent. */
export interface PhoneView {
  /** 0 for someone who is sitting out. They have their own colour, and no button. */
  seat: number;
  color?: string;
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

  entry: { label: string; length: number; isFree?: boolean } | null;
  /** Why the last press didn't count, and until when to say so, on main's clock. */
  missed: { label: string; until: number } | null;
}
