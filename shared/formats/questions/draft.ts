import type { Question } from '../../kit/quiz';

/** A question as its file has it, before it is checked. */
export interface Draft {
  line: number;
  text: string;
  answer: string;
  /** The choices in the file's order. They may or may not include the answer. */
  choices: string[];
  category?: string;
  level?: string;
  round?: string;
  points?: string;
  wager?: string;
  /** The question's type, in the file's own words. */
  type?: string;
  /** The items of an order question, once they have been worked out. */
  items?: string[];
  /** Other right answers. */
  also?: string[];
  explanation?: string;
  seconds?: string;
  /** The cells from the columns for a picture, a sound or a video. */
  media?: string[];
  start?: string;
  end?: string;
}

/** The names of question types, both ours and those in quiz sites' templates. */
const TYPES: [RegExp, NonNullable<Question['type']> | 'typed' | 'several' | 'usual'][] = [
  [/^(tie|d[ée]partage|stich|desempate)/i, 'tie-break'],
  [/^(nearest|closest|estimat|guess|sch[äa]tz|(le )?plus proche|aproxima)/i, 'nearest'],
  [/^(order|re-?order|sort|sequence|ordre|reihenfolge|orden)/i, 'order'],
  [/^several/i, 'several'],
  [/^(typed?\b|fill|short|open|free|text|numer|number)/i, 'typed'],
  [/^$|^(multi|single|choice|check|true|bool|mc|tf|quiz|picture|image|audio|music|video)/i, 'usual'],
];

/** Undefined for a word that names no type. */
export function typeIn({ type = '' }: Pick<Draft, 'type'>): (typeof TYPES)[number][1] | undefined {
  return TYPES.find(([name]) => name.test(type))?.[1];
}

export const TRUE_AND_FALSE = [
  ['True', 'False'],
  ['Vrai', 'Faux'],
  ['Wahr', 'Falsch'],
  ['Richtig', 'Falsch'],
  ['Verdadero', 'Falso'],
];
