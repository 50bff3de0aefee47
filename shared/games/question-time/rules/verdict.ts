import { say } from '../words';
import type { QuestionTimeState } from '../state';
import { common } from '../../../kit/common-words';

export interface VerdictView {
  text: string;
  choices: string[];
  /** The right choice, from 1. */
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
  return common(right ? 'right' : picked === null ? 'timesUp' : 'wrong');
}

export function verdictCost({ right, starsWon, arrowRose, barsWiped }: VerdictView): string {
  const cost = right ? say('starsWon', { count: starsWon }) : say('arrowUp', { count: arrowRose });
  return barsWiped ? `${cost} · ${say('barsWiped')}` : cost;
}
