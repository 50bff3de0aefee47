import { formatPercent } from '../../../kit/money';

export const FACES = [
  '50',
  '100',
  '150',
  '200',
  '250',
  '300',
  '400',
  '500',
  'RR',
  'WW',
  'ELEC',
  'WILD',
] as const;
export type Face = (typeof FACES)[number];

export const WORDS = ['GO', 'TO', 'JAIL'] as const;
export type Word = (typeof WORDS)[number];

export const SIDES = 6;
/** How many sides of a GO, TO or JAIL die show the word. */
export const WORD_SIDES = 2;
export const TUMBLE_MS = 700;

export const STANDARD_DICE: Face[][] = [
  ['50', '50', '100', '200', '500', 'RR'],
  ['50', '50', '200', '500', 'RR', 'WILD'],
  ['200', '200', '250', '300', '400', 'RR'],
  ['200', '200', '250', '300', '400', 'RR'],
  ['150', '200', '250', '300', '400', 'WILD'],
  ['100', '100', '100', '150', '150', 'WW'],
  ['100', '100', '100', '150', '150', 'ELEC'],
];

/** The keys of dice one to seven. */
export const DIE_KEYS = [1, 4, 7, 8, 9, 6, 3];
export const ROLL_KEY = 5;
export const BANK_KEY = 2;
/** The number pad's keys, row by row from the top. */
export const KEYPAD = [7, 8, 9, 4, 5, 6, 1, 2, 3];

/** The chance, from 0 to 1, that every missing word comes up within `rolls` more rolls. */
export function jailChance(wordsShowing: number, rolls = 1): number {
  return (1 - (1 - WORD_SIDES / SIDES) ** rolls) ** (WORDS.length - wordsShowing);
}

export function formatRisk(chance: number): string {
  return formatPercent(chance);
}
