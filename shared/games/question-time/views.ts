import type { GameAudienceView } from '../../engine/game';
import { codeOf } from './rules/code';
import type { Options } from './rules/numbers';
import { filesInUse } from './files/readiness';
import type { QuestionTimeState } from './state';
import { hasWon, phaseAfterVerdict } from './rules/tally';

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

export interface QuestionTimeView extends GameAudienceView {
  phase: QuestionTimeState['phase'];
  round: number;
  stars: number;
  arrow: number;
  bars: number;
  bonus: boolean;
  /** Of the question that is showing, in its round. */
  number: number;
  question: { text: string; choices: string[] } | null;
  /** `endsAt` is null while it is stopped. */
  clock: { endsAt: number | null; msLeft: number } | null;
  verdict: VerdictView | null;
  players: [{ name: string; score: number }];
  won: boolean;
  /** Only once it has been earned. */
  code: string | null;
  overlay: QuestionTimeState['overlay'];
  options: Options;
}

export interface QuestionTimeHostView {
  answer: string | null;
  code: string;
  last: { text: string; answer: string; right: boolean } | null;
  goesOnByItself: boolean;
  afterVerdict: ReturnType<typeof phaseAfterVerdict>;
  files: string[];
}

function verdictOf({ phase, ruling, tally }: QuestionTimeState): VerdictView | null {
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

export function audienceView(state: QuestionTimeState): QuestionTimeView {
  const { phase, round, tally, card, name, score } = state;
  return {
    music: null,
    phase,
    round,
    stars: tally.stars,
    arrow: tally.arrow,
    bars: tally.bars,
    bonus: card?.bonus ?? false,
    number: tally.answered + (card ? 1 : 0),
    question: card && { text: card.text, choices: [...card.choices] },
    clock: card && { endsAt: state.live.clockEndsAt, msLeft: state.msLeft },
    verdict: verdictOf(state),
    players: [{ name, score }],
    won: hasWon(state),
    code: phase === 'between' || (phase === 'over' && round === 2) ? codeOf(state.sources) : null,
    overlay: state.overlay,
    options: { ...state.options },
  };
}

export function hostView(state: QuestionTimeState): QuestionTimeHostView {
  const { card, ruling } = state;
  return {
    answer: card && `${card.answer}. ${card.choices[card.answer - 1]}`,
    code: codeOf(state.sources),
    last: ruling && {
      text: ruling.card.text,
      answer: ruling.card.choices[ruling.card.answer - 1] ?? '',
      right: ruling.right,
    },
    goesOnByItself: state.live.goOnAt !== null,
    afterVerdict: phaseAfterVerdict(state),
    files: filesInUse(state),
  };
}
