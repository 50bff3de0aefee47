import { type Countdown, countdownOf, isClockRunning } from '../../kit/clock';
import { common, onPhone } from '../../kit/common-words';
import type { Seat } from '../../kit/seats';
import { filesInUse } from './files/readiness';
import { codeOf } from './rules/code';
import { type Options, STARS_TO_WIN } from './rules/numbers';
import { roundOf } from './rules/rounds';
import { hasWon } from './rules/tally';
import { verdictOf, type VerdictView, verdictWord } from './rules/verdict';
import { limitMsOf, type QuestionTimeState } from './state';
import { say } from './words';

export interface QuestionTimeView {
  phase: QuestionTimeState['phase'];
  round: number;
  isFinal: boolean;
  stars: number;
  arrow: number;
  bars: number;
  bonus: boolean;
  /** The number of the question that is showing, within its round. */
  number: number;
  question: { text: string; choices: string[] } | null;
  clock: Countdown | null;
  /** The clock's starting time, in seconds. */
  seconds: number;
  verdict: VerdictView | null;
  players: [{ name: string; score: number }];
  won: boolean;
  /** The code for round 2. It is null until the player has earned it. */
  code: string | null;
  overlay: QuestionTimeState['overlay'];
  options: Options;
}

export interface QuestionTimeHostView {
  code: string;
  last: { text: string; answer: string; right: boolean } | null;

  files: string[];
}

export function audienceView(state: QuestionTimeState): QuestionTimeView {
  const { phase, round, tally, card } = state;
  const { isFinal } = roundOf(state);
  const [{ name, score }] = state.players;
  return {
    phase,
    round,
    isFinal,
    stars: tally.stars,
    arrow: tally.arrow,
    bars: tally.bars,
    bonus: card?.bonus ?? false,
    number: tally.answered + (card ? 1 : 0),
    question: card && { text: card.text, choices: [...card.choices] },
    clock: card && countdownOf(state, limitMsOf(state)),
    seconds: limitMsOf(state) / 1000,
    verdict: verdictOf(state),
    players: [{ name, score }],
    won: hasWon(state),
    code: phase === 'between' || (phase === 'over' && isFinal) ? codeOf(state.sources) : null,
    overlay: state.overlay,
    options: { ...state.options },
  };
}

export function hostView(state: QuestionTimeState): QuestionTimeHostView {
  const { ruling } = state;
  return {
    code: codeOf(state.sources),
    last: ruling && {
      text: ruling.card.text,
      answer: ruling.card.choices[ruling.card.answer - 1] ?? '',
      right: ruling.right,
    },

    files: filesInUse(state).map(({ name }) => name),
  };
}

function statusOf(state: QuestionTimeState): string {
  const { phase, card, round, tally, options } = state;
  const verdict = verdictOf(state);
  if (card && !isClockRunning(state)) return common('clockStopped');
  if (card) return card.bonus ? say('bonusQuestion', { question: card.text }) : card.text;
  if (verdict)
    return `${verdictWord(verdict)}\n${say('progress', { stars: tally.stars, needed: STARS_TO_WIN, arrow: tally.arrow, top: options.arrowTop })}`;
  if (phase === 'between') return say('codeIs', { code: codeOf(state.sources) });
  if (phase === 'over') return hasWon(state) ? onPhone('youWin') : say('gameOver');
  return say('getReady', { round });
}

export function seatsOf(state: QuestionTimeState): Partial<Seat>[] {
  const { stars, arrow, bars } = state.tally;
  return [
    {
      wins: hasWon(state),
      note: say('tally', { stars, arrow, bars }),
      status: statusOf(state),
    },
  ];
}
