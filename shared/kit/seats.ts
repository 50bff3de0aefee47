import type { Call } from '../engine/command';

export const MOST_SEATS = 6;

/** What a game offers one contestant. All of it may go to their phone, so it holds no secret. */
export interface Seat {
  name: string;
  human: boolean;
  score: string;
  status: string;
  /** A `buzz` is ranked against the others; an `act` is done at once; pressing on `wait` is too early. */
  button: { kind: 'buzz' | 'act'; label: string; call: Call } | { kind: 'wait'; label: string };
  /** A choice's id names the moment too, so that a late tap can't answer the next question. */
  choices: { id: string; label: string; call: Call; taken?: boolean }[];
  /** How many choices stand side by side. */
  columns?: number;
  /** A field for typing. The text goes to the command as its argument `text`. */
  entry?: { label: string; length: number; command: string };
}

export interface PhoneView {
  seat: number;
  name: string;
  score: string;
  status: string;
  button: { kind: Seat['button']['kind']; label: string };
  choices: { id: string; label: string; taken?: boolean }[];
  columns: number;
  entry: { label: string; length: number } | null;
  /** On main's clock. */
  lockedUntil: number;
}
