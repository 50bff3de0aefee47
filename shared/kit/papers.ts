import type { QuestionMedia } from './question-media';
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
  exhibit?: QuestionMedia;
}

export interface PrintedRound {
  /** In the audience's language. */
  title: string;
  isTieBreak?: boolean;
  questions: PrintedQuestion[];
}
