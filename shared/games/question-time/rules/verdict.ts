import { plural } from '../../../kit/money';
import type { QuestionTimeState } from '../state';

export interface VerdictView {
  text: string;
  choices: string[];
  /** From 1. */
  answer: number;
  picked: number | null;
  right: boolean;
  bonus: boolean;
  starsWon: number;
  arrowRose: number;
  barsWiped: boolean;
}

export function verdictOf({ phase, ruling, tally }: QuestionTimeState): VerdictView | null {
  if (phase !== 'verdict' || !ruling) return null;
  const { card, picked, right, before } = ruling;
  return {
    text: card.text,
    choices: [...card.choices],
    answer: card.answer,
    picked,
    right,
    bonus: card.bonus,
    starsWon: tally.stars - before.stars,
    arrowRose: tally.arrow - before.arrow,
    barsWiped: tally.bars < before.bars,
  };
}

export function verdictWord({ right, picked }: VerdictView): string {
  if (right) return 'Right!';
  return picked === null ? "Time's up!" : 'Wrong!';
}

export function verdictCost({ right, starsWon, arrowRose, barsWiped }: VerdictView): string {
  return `${right ? `+${plural(starsWon, 'star')}` : `Arrow up ${arrowRose}`}${barsWiped ? ' · bars wiped' : ''}`;
}
