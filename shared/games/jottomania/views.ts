import { placed } from '../../kit/results';
import { at } from '../../lists';
import { captionOf, SPIN_MS, WEDGE_COUNT, WEDGE_DEGREES } from './rules/constants';
import { scoresOf, secondsUsed } from './rules/timed';
import { guessesLeft, isTimed, type JottoState } from './state';
import { stepOf } from './step';

function stageOf({ mode, bonus, hurry, round, options }: JottoState): string {
  if (mode === 'solo') return 'Solo';
  if (bonus) return 'Bonus round';
  if (hurry) return 'Hurry-up';
  return round > options.rounds ? 'Tie-break' : `Round ${round} of ${options.rounds}`;
}

/** A screen needs the angle to draw a spin. The wedge is named only once the wheel has stopped. */
function wheelOf({ options, wedge, target, phase, live: { spinEndsAt } }: JottoState) {
  const degrees = 360 + ((wedge - target + WEDGE_COUNT) % WEDGE_COUNT) * WEDGE_DEGREES;
  return {
    wedges: options.wheel,
    angle: 360 - wedge * WEDGE_DEGREES,
    showing: phase === 'spin' ? null : captionOf(at(options.wheel, wedge)),
    spin: spinEndsAt === null ? null : { degrees, startedAt: spinEndsAt - SPIN_MS },
  };
}

export function audienceView(state: JottoState) {
  const { mode, phase, options, live } = state;
  const ended = phase === 'over' || phase === 'round-over';
  const seconds = secondsUsed(state);
  const hasWinner = phase === 'over' && (mode === 'tournament' || state.solved);
  return {
    music: null,
    mode,
    phase,
    stage: stageOf(state),
    round: state.round,
    bonus: state.bonus,
    hurry: state.hurry,
    turn: ended || phase === 'ready' ? null : state.turn,
    players: placed(scoresOf(state)).map(({ name, score, place }, index) => {
      const { pot, extraSpins } = at(state.players, index);
      return { name, score, pot, extraSpins, wins: hasWinner && place === 1 };
    }),
    guesses: state.guesses.map(({ word, count }) => ({ word, count })),
    guessesLeft: guessesLeft(state),
    alphabet: state.known.alphabet,
    repeats: state.known.repeats,
    typed: live.typed,
    word: ended ? state.secret : null,
    solved: state.solved,
    value: state.value,
    wheel: isTimed(state) ? null : wheelOf(state),
    /** Solo counts up, and the bonus round down. */
    clock: isTimed(state)
      ? {
          seconds: state.bonus ? Math.max(0, options.bonusSeconds - seconds) : seconds,
          running: live.clock !== null,
        }
      : null,
    rules: { leastWin: options.leastWin, bonusPrize: options.bonusPrize, bonusSeconds: options.bonusSeconds },
    news: state.news,
    call: stepOf(state).call,
    instructions: state.display.instructions,
    mono: state.display.mono,
    border: state.display.border,
  };
}

export function hostView(state: JottoState) {
  const { help, enter, escape = null } = stepOf(state);
  return { secret: state.secret, help, enter, escape, options: state.options, list: state.list.name };
}

export type JottoView = ReturnType<typeof audienceView>;
export type JottoHostView = ReturnType<typeof hostView>;
