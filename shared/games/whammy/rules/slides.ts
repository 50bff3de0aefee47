import { isMoney, parseAmount } from '../../../kit/money';
import { at } from '../../../lists';
import { COLORS, PRIZE_COLOR } from './colors';

export const SLIDE_KINDS = [
  'cash',
  'move',
  'key',
  'whammy',
  'double-whammy',
  'prize',
  'pick-a-prize',
  'big-bank',
  'spins',
  'add-a-one',
  'double',
  'take-the-lead',
  'custom',
] as const;

export const MOST_CASH = 1_000_000;

export type SlideKind = (typeof SLIDE_KINDS)[number];
export type KeyHalf = 'top' | 'bottom';
export type CashExtra = 'plus-spin' | 'or-spin' | 'or-lose-whammy';
export type WhammyPose = 1 | 2 | 3;

export interface Slide {
  caption: string;
  kind: SlideKind;
  value: number;
  color: string;
}

export interface Prize {
  lines: string[];
  /** 0 means that the prize has no value to show. */
  value: number;
  color: string;
  /** The stock for the whole evening. If it is missing, the stock is unlimited. */
  quantity?: number;
}

/** A slide on the board. A prize slide holds the prize dealt to it, and is worth that prize's value. */
export interface BoardSlide extends Slide {
  prize?: Prize;
  /** True if this prize slide became cash because every prize has run out. */
  soldOut?: boolean;
}

/** What a caption says, beyond its kind. */
export type Meaning =
  | { kind: 'cash'; amount: number; extra?: CashExtra }
  | { kind: 'move'; move: 'either' | 'big-bucks' | 'across' | 'corner' }
  | { kind: 'move'; move: 'steps'; steps: number }
  | { kind: 'key'; half: KeyHalf }
  | { kind: 'whammy'; pose: WhammyPose; isDevil?: true }
  | { kind: 'add-a-one' | 'double' | 'take-the-lead'; extra?: 'plus-spin' }
  | { kind: 'spins'; spins: number }
  | { kind: 'double-whammy' | 'prize' | 'pick-a-prize' | 'big-bank' | 'custom' };

const FIXED_CAPTIONS = new Map<string, Meaning>([
  ['MOVE 1', { kind: 'move', move: 'either' }],
  ['BIG BUCKS', { kind: 'move', move: 'big-bucks' }],
  ['KEY T', { kind: 'key', half: 'top' }],
  ['KEY B', { kind: 'key', half: 'bottom' }],
  ['WHAMMY', { kind: 'whammy', pose: 1 }],
  ['WHAMMY 1', { kind: 'whammy', pose: 1 }],
  ['WHAMMY 2', { kind: 'whammy', pose: 2 }],
  ['WHAMMY 3', { kind: 'whammy', pose: 3 }],
  ['DOUBLE WHAMMY', { kind: 'double-whammy' }],
  ['PRIZE', { kind: 'prize' }],
  ['PICK A PRIZE', { kind: 'pick-a-prize' }],
  ['BIG BANK', { kind: 'big-bank' }],
  ['ACROSS THE BOARD', { kind: 'move', move: 'across' }],
  ['PICK A CORNER', { kind: 'move', move: 'corner' }],
  ['ADD A ONE', { kind: 'add-a-one' }],
  ['DOUBLE YOUR $$', { kind: 'double' }],
  ['DOUBLE YOUR $$+SPIN', { kind: 'double', extra: 'plus-spin' }],
  ['TAKE THE LEAD', { kind: 'take-the-lead' }],
  ['TAKE THE LEAD+SPIN', { kind: 'take-the-lead', extra: 'plus-spin' }],
  ['DEVIL', { kind: 'whammy', pose: 1, isDevil: true }],
  ...([1, 2, 3] as const).map((pose): [string, Meaning] => [
    `DEVIL ${pose}`,
    { kind: 'whammy', pose, isDevil: true },
  ]),
]);

const CASH_EXTRAS = new Map<string, CashExtra>([
  ['+SPIN', 'plus-spin'],
  ['/SPIN', 'or-spin'],
  ['/LOSE WHAMMY', 'or-lose-whammy'],
]);

function readCash(words: string): Meaning | undefined {
  const [, written = '', suffix] = /^([^+/]+)([+/].*)?$/.exec(words) ?? [];
  const amount = isMoney(written) ? parseAmount(written) : undefined;
  if (amount === undefined) return undefined;
  if (suffix === undefined) return { kind: 'cash', amount };
  const extra = CASH_EXTRAS.get(suffix);
  return extra && { kind: 'cash', amount, extra };
}

function readCounted(words: string): Meaning | undefined {
  const [, direction, steps] = /^(ADVANCE|GO BACK) (\d{1,3})$/.exec(words) ?? [];
  if (direction)
    return { kind: 'move', move: 'steps', steps: Number(steps) * (direction === 'ADVANCE' ? 1 : -1) };
  const spins = /^(\d{1,2}) SPINS?$/.exec(words)?.[1];
  return spins === undefined ? undefined : { kind: 'spins', spins: Number(spins) };
}

const MOST_REMEMBERED = 1000;
const meanings = new Map<string, Meaning>();

/** The result is cached, since simulated games read the same few captions millions of times. */
export function readCaption(caption: string): Meaning {
  const known = meanings.get(caption);
  if (known) return known;
  if (meanings.size >= MOST_REMEMBERED) meanings.clear();
  const meaning = meaningOf(caption);
  meanings.set(caption, meaning);
  return meaning;
}

function meaningOf(caption: string): Meaning {
  const words = caption
    .toUpperCase()
    .replace(/[\s-]+/g, ' ')
    .replace(/ ?([+/]) ?/g, '$1')
    .trim();
  const usual = words
    .replace(/YOUR (MONEY|\$+)/, () => 'YOUR $$')
    .replace(/^ADD A 1$/, 'ADD A ONE')
    .replace(/\+(ONE|A|1) SPIN$/, '+SPIN');
  return FIXED_CAPTIONS.get(usual) ?? readCash(words) ?? readCounted(words) ?? { kind: 'custom' };
}

const CASH_COLORS = [COLORS.BLUE, COLORS.PURPLE, COLORS.RED, COLORS.AQUA, COLORS.GREEN];
const KIND_COLORS: Record<Exclude<SlideKind, 'cash' | 'spins'>, string> = {
  move: '#ff2e9a',
  key: '#2b2f8f',
  whammy: COLORS.YELLOW,
  'double-whammy': '#ff7a14',
  prize: PRIZE_COLOR,
  'pick-a-prize': '#00a37a',
  'big-bank': '#0b5f55',
  'add-a-one': '#d1005f',
  double: '#c24a00',
  'take-the-lead': '#007a8c',
  custom: COLORS.BLUE,
};

/** Near amounts get different colours, and yellow is kept for whammies. $1,200 is red, as in the original. */
export function presetColor(kind: SlideKind, value: number): string {
  if (kind === 'spins') return at(CASH_COLORS, (value + 4) % CASH_COLORS.length);
  if (kind !== 'cash') return KIND_COLORS[kind];
  const shade = Math.floor(value / 100) + Math.floor((value % 100) / 25) + Math.floor(value / 2000);
  return at(CASH_COLORS, shade % CASH_COLORS.length);
}

export function makeSlide(caption: string, value: number, color?: string): Slide {
  const { kind } = readCaption(caption);
  return { caption, kind, value, color: color ?? presetColor(kind, value) };
}

/** Why a slide of this kind can't have this value, if it can't. */
export function valueProblem(kind: SlideKind, value: number): string | undefined {
  if (kind === 'cash' && value < 1) return 'A cash slide is worth at least $1.';
  return value > MOST_CASH ? 'A slide is worth at most $1,000,000.' : undefined;
}

export function isWhammy({ kind }: Pick<Slide, 'kind'>): boolean {
  return kind === 'whammy' || kind === 'double-whammy';
}

/** The spins that a spin-board slide pays. If the slide's value and its caption disagree, the value wins. */
export function spinsOf(slide: Slide): number | undefined {
  const meaning = readCaption(slide.caption);
  return meaning.kind === 'spins' ? slide.value || meaning.spins : undefined;
}

export function prizeName({ lines }: Prize): string {
  return lines.join(' ');
}

/** The new score after a slide such as Double, or undefined for other slides. `best` is the richest opponent's score. */
export function scoreAfter(kind: SlideKind, score: number, best: number): number | undefined {
  if (kind === 'add-a-one') return Number(`1${score}`);
  if (kind === 'double') return score * 2;
  return kind === 'take-the-lead' ? Math.max(score, best + 1) : undefined;
}

/** These slides are replaced by a prize once they have been won. */
export function isWonOnce(kind: SlideKind): boolean {
  return kind === 'add-a-one' || kind === 'double';
}

export function extraOn({ caption }: Slide): CashExtra | undefined {
  const meaning = readCaption(caption);
  return 'extra' in meaning ? meaning.extra : undefined;
}
