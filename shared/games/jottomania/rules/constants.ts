import { say } from '../words';
import { dollarCaption, formatMoney, formatNumber, parseAmount } from '../../../kit/money';
import type { Mode } from '../../../kit/seats';
import { at } from '../../../lists';

export const MODES = {
  solo: { label: 'Solo', seats: [1, 1] },
  tournament: { label: 'Wheel of Jotto', seats: [2, 6], usual: 3, money: true },
} satisfies Record<string, Mode>;
export const MODE_TITLES = { solo: 'Jottomania', tournament: 'Wheel of Jotto' };
export const SCORE_FORMATS = { solo: formatNumber, tournament: formatMoney };

export const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'.split('');
export const WORD_LENGTH = 5;
export const MOST_GUESSES = 20;
export const SOLO_START = 10_000;
export const GUESS_COST = 100;
export const SPIN_MS = 4000;
export const WEDGE_COUNT = 24;
export const WEDGE_DEGREES = 360 / WEDGE_COUNT;
export const BORDERS = ['gold', 'pink', 'ice', 'lime', 'orange'] as const;

type Border = (typeof BORDERS)[number];

export function borderAfter(border: Border): Border {
  return at(BORDERS, (BORDERS.indexOf(border) + 1) % BORDERS.length);
}

export const ROUND_LIMITS = { min: 1, max: 9 };
export const BONUS_SECOND_LIMITS = { min: 10, max: 600 };
export const WEDGE_LIMITS = { min: 1, max: 99_999 };

export const SPECIAL_WEDGES = ['Bankrupt', 'Lose a Turn', 'Extra Spin'] as const;
export type Wedge = number | (typeof SPECIAL_WEDGES)[number];

export function captionOf(wedge: Wedge): string {
  return typeof wedge === 'number' ? dollarCaption(wedge) : wedge;
}

/** Returns undefined if the text is not a valid wedge. */
export function readWedge(text: string): Wedge | undefined {
  const amount = parseAmount(text);
  if (amount !== undefined)
    return amount >= WEDGE_LIMITS.min && amount <= WEDGE_LIMITS.max ? amount : undefined;
  return SPECIAL_WEDGES.find((name) => name.toLowerCase() === text.trim().toLowerCase());
}

// prettier-ignore
const WHEEL: Wedge[] = [
  5000, 'Bankrupt', 300, 700, 100, 500, 'Extra Spin', 800, 200, 1000, 400, 600,
  2500, 'Bankrupt', 500, 100, 900, 300, 'Lose a Turn', 700, 400, 800, 200, 600,
];

export const DEFAULT_OPTIONS = {
  rounds: 3,
  leastWin: 200,
  bonusPrize: 25_000,
  bonusSeconds: 60,
  rearrangementsPay: false,
  wheel: WHEEL,
};

export type Options = typeof DEFAULT_OPTIONS;

const WEDGE_WORDS = { Bankrupt: 'bankrupt', 'Lose a Turn': 'loseATurn', 'Extra Spin': 'extraSpin' } as const;

/** A wedge's label, as the audience reads it. */
export function wedgeInWords(wedge: Wedge): string {
  return typeof wedge === 'number' ? formatMoney(wedge) : say(WEDGE_WORDS[wedge]);
}
