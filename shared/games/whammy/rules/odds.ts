import { at, mean } from '../../../lists';
import type { WhammyState } from '../state';
import { destinationsOf } from './moves';
import { SLIDES_PER_SQUARE, SQUARE_COUNT, type Ring } from './ring';
import { kindOf } from './rounds';
import { SHOWS } from './shows';
import { isWhammy, type Slide } from './slides';

export interface Odds {
  whammyChance: number;
  averageValue: number;
}

/** `loop` is the chance that moves lead round in a circle, which is a new spin. */
interface Expectation {
  whammy: number;
  value: number;
  loop: number;
}

const LOOP: Expectation = { whammy: 0, value: 0, loop: 1 };
const ROUNDING = 1e-12;

function average(outcomes: Expectation[]): Expectation {
  const of = (part: keyof Expectation): number => mean(outcomes.map((outcome) => outcome[part]));
  return { whammy: of('whammy'), value: of('value'), loop: of('loop') };
}

function better(a: Expectation, b: Expectation): Expectation {
  if (Math.abs(a.whammy - b.whammy) > ROUNDING) return a.whammy < b.whammy ? a : b;
  return b.value > a.value ? b : a;
}

/**
 * The exact odds of one spin on 54 slides, with moves followed. A choice of moves takes the one with fewer whammies, then the
 * richer. `prizeValue` is what a prize or Pick a Prize counts.
 */
export function oddsOf(slides: readonly Slide[], prizeValue: number, ring: Ring): Odds {
  const targets = slides.map((slide, index) =>
    destinationsOf(slide, Math.floor(index / SLIDES_PER_SQUARE) + 1, ring),
  );
  const known = new Map<number, Expectation>();

  const valueOf = ({ kind, value }: Slide): number => {
    if (kind === 'prize' || kind === 'pick-a-prize') return prizeValue;
    return kind === 'cash' || kind === 'custom' ? value : 0;
  };
  const ofSlide = (index: number, passed: number): Expectation => {
    const slide = at(slides, index);
    const sides = at(targets, index).map((square) => ofSquare(square, passed));
    return sides.length > 0
      ? sides.reduce(better)
      : { whammy: Number(isWhammy(slide)), value: valueOf(slide), loop: 0 };
  };
  /** `passed` has a bit for each square that this spin has moved through. */
  function ofSquare(square: number, passed: number): Expectation {
    if (passed & (1 << square)) return LOOP;
    const key = passed * 32 + square;
    const first = (square - 1) * SLIDES_PER_SQUARE;
    const result =
      known.get(key) ?? average([0, 1, 2].map((slot) => ofSlide(first + slot, passed | (1 << square))));
    known.set(key, result);
    return result;
  }

  const { whammy, value, loop } = average(
    Array.from({ length: SQUARE_COUNT }, (_, index) => ofSquare(index + 1, 0)),
  );
  const ends = 1 - loop;
  return ends < ROUNDING
    ? { whammyChance: 0, averageValue: 0 }
    : { whammyChance: whammy / ends, averageValue: value / ends };
}

let latest: { signature: string; odds: Odds } | undefined;

/**
 * The odds of the board in play, valuing prizes at their mean.
 * It is cached, because views ask at every jump of the light.
 */
function oddsInPlay({ squares, show }: WhammyState): Odds {
  const slides = squares.flatMap((square) => square.slides);
  const signature = show + slides.map(({ caption, value }) => `${caption}\n${value}`).join('\n');
  if (latest?.signature !== signature) {
    const prizes = slides.filter(({ kind }) => kind === 'prize').map(({ value }) => value);
    latest = { signature, odds: oddsOf(slides, mean(prizes), SHOWS[show].ring) };
  }
  return latest.odds;
}

export function formatChance(chance: number): string {
  return `${(chance * 100).toFixed(1)}%`;
}

/** Returns null for the spin board, which holds no money, and for a light that follows patterns, which isn't random. */
export function oddsToShow(state: WhammyState): Odds | null {
  return kindOf(state) === 'questions' || state.options.patterns ? null : oddsInPlay(state);
}
