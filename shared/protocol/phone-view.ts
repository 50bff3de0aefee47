import type { SeatButton } from '../kit/step';

/** All that one phone is sent. */
export interface PhoneView {
  /** 0 for someone who is sitting out. They have their own colour, and no button. */
  seat: number;
  color?: string;
  name: string;
  score: string;
  status: string;
  /** The id of the step, which a press or an entry names. */
  step: number;
  /** Pressing on `wait` is too early. */
  button: { kind: SeatButton['kind'] | 'wait'; label: string } | null;
  /** A choice's id names its step too. */
  choices: { id: string; label: string; tag?: string; taken?: boolean }[];
  columns: number;
  entry: { label: string; length: number } | null;
  /** Why the last press didn't count, and until when to say so, on main's clock. */
  missed: { label: string; until: number } | null;
}
