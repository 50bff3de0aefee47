import { secondsUsed } from '../../kit/clock';
import { formatMoney } from '../../kit/money';
import { placed } from '../../kit/results';
import type { Seat } from '../../kit/seats';
import type { Step } from '../../kit/step';
import { at } from '../../lists';
import { captionOf, SPIN_MS, WEDGE_DEGREES } from './rules/constants';
import { scoresOf } from './rules/timed';
import { CRUISE_MS, degreesAfter, LEG_MS } from './rules/wheel-path';
import { guessesLeft, isTimed, type JottoPlayer, type JottoState } from './state';
import { stepOf } from './step';
import { say } from './words';

function stageOf({ mode, bonus, hurry, round, options }: JottoState): string {
  if (mode === 'solo') return say('solo');
  if (bonus) return say('bonusRound');
  if (hurry) return say('hurryUp');
  return round > options.rounds ? say('tieBreak') : say('round', { round, rounds: options.rounds });
}

/** The wedge is named only once the wheel has stopped. */
function wheelOf({ options, wedge, target, phase, live: { timers } }: JottoState) {
  const startedAt = timers.wheel === undefined ? undefined : timers.wheel - SPIN_MS;
  const until = Math.min(SPIN_MS, (timers.leg ?? Infinity) - (startedAt ?? 0));
  const pointAt = (ms: number) => ({ ms, degrees: degreesAfter(ms, wedge, target) });
  return {
    wedges: options.wheel,
    angle: 360 - wedge * WEDGE_DEGREES,
    showing: phase === 'spin' ? null : captionOf(at(options.wheel, wedge)),
    spin:
      startedAt === undefined
        ? null
        : { startedAt, from: pointAt(until <= CRUISE_MS ? 0 : until - LEG_MS), to: pointAt(until) },
  };
}

function playersOf(state: JottoState) {
  const hasWinner = state.phase === 'over' && (state.mode === 'tournament' || state.solved);
  return placed(scoresOf(state)).map(({ name, score, place }, index) => {
    const { pot, extraSpins } = at(state.players, index);
    return { name, score, pot, extraSpins, wins: hasWinner && place === 1 };
  });
}

export function audienceView(state: JottoState) {
  const { mode, phase, options, live } = state;
  const ended = phase === 'over' || phase === 'round-over';
  const step = stepOf(state);
  const seconds = secondsUsed(state);

  return {
    mode,
    phase,
    stage: stageOf(state),
    round: state.round,
    bonus: state.bonus,
    hurry: state.hurry,
    turn: step.player,
    players: playersOf(state),
    guesses: state.guesses.map(({ word, count }) => ({ word, count })),
    guessesLeft: guessesLeft(state),
    alphabet: state.known.alphabet,
    repeats: state.known.repeats,
    typed: live.typed,
    word: ended ? state.secret : null,
    solved: state.solved,
    value: state.value,
    wheel: isTimed(state) ? null : wheelOf(state),
    /** The clock counts up in a solo game, and down in the bonus round. */
    clock: isTimed(state)
      ? {
          seconds: state.bonus ? Math.max(0, options.bonusSeconds - seconds) : seconds,
          running: live.clock !== null,
        }
      : null,
    rules: { leastWin: options.leastWin, bonusPrize: options.bonusPrize, bonusSeconds: options.bonusSeconds },
    news: state.news,
    call: step.said ?? step.headline,
    instructions: state.display.instructions,
    mono: state.display.mono,
    border: state.display.border,
  };
}

export function hostView({ secret, list }: JottoState) {
  return { secret, list: list.name };
}

function noteOf(state: JottoState, { pot, extraSpins }: JottoPlayer): string {
  if (state.mode === 'solo') return say('guessesLeft', { count: guessesLeft(state) });
  if (state.bonus) return '';
  return [
    say('thisRound', { amount: formatMoney(pot) }),
    extraSpins > 0 && say('extraSpins', { count: extraSpins }),
  ]
    .filter(Boolean)
    .join(' · ');
}

export function seatsOf(state: JottoState, { said }: Step): Partial<Seat>[] {
  return playersOf(state).map(({ score, wins, pot }, index) => ({
    score,
    wins,
    note: noteOf(state, at(state.players, index)),
    history: state.guesses.map(({ word, count }) => ({ text: word, mark: String(count) })),
    status: [state.news, said, pot > 0 && say('thisRound', { amount: formatMoney(pot) })]
      .filter(Boolean)
      .join('\n'),
  }));
}

export type JottoView = ReturnType<typeof audienceView>;
