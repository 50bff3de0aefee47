import type { QuestionTimeState, Tally } from '../state';
import { MOST_BARS, STARS_TO_WIN } from './numbers';
import { roundOf } from './rounds';

/** Stars are capped at thirty. Otherwise a mistake that led to a final BONUS would outscore a perfect round. */
export function tallyAfter(before: Tally, right: boolean, bonus: boolean, arrowTop: number): Tally {
  const { stars, arrow, bars } = before;
  const answered = before.answered + 1;
  if (right)
    return {
      answered,
      arrow,
      stars: Math.min(STARS_TO_WIN, stars + (bonus ? 2 : 1)),
      bars: bonus ? 0 : bars,
    };
  const leaps = bars === MOST_BARS;
  return { answered, stars, arrow: Math.min(arrowTop, arrow + (leaps ? 2 : 1)), bars: leaps ? 0 : bars + 1 };
}

export function hasAllStars({ tally }: QuestionTimeState): boolean {
  return tally.stars >= STARS_TO_WIN;
}

export function hasWon(state: QuestionTimeState): boolean {
  return state.phase === 'over' && hasAllStars(state);
}

/** What follows the verdict that is showing. */
export function phaseAfterVerdict(state: QuestionTimeState): 'asking' | 'between' | 'over' {
  if (hasAllStars(state)) return roundOf(state).isFinal ? 'over' : 'between';
  return state.tally.arrow >= state.options.arrowTop ? 'over' : 'asking';
}
