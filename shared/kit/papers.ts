import type { Exhibit } from './exhibit';
import type { PollForm } from './poll';

/** What can be printed for a quiz. */
export const PAPERS = {
  script: "Host's script",
  sheets: 'Answer sheets',
  pictures: 'Picture handout',
  cards: 'Table cards',
} as const;

export type Paper = keyof typeof PAPERS;

export interface PrintedQuestion {
  text: string;
  form?: PollForm;
  /** Each with its letter. */
  choices: string[];
  answer: string;
  notes: string;
  points: number;
  exhibit?: Exhibit;
}

export interface PrintedRound {
  /** In the audience's language. */
  title: string;
  isTieBreak?: boolean;
  questions: PrintedQuestion[];
}
