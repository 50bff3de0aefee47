import { sum } from '../../../../lists';
import type { QuestionPool } from '../../../../kit/quiz';
import type { Random } from '../../../../random';
import type { Sample } from '../../../../engine/simulation';
import { nextDue, tick } from '../clock';
import { createState } from '../create';
import type { WhammyContext } from '../../events';
import { SLIDES_PER_SQUARE, SQUARE_COUNT } from '../ring';
import { playerAt, type WhammyState } from '../../state';
import { stopAndResolve, takeNext } from './flow';
import { hasCar } from '../car';

/** A game that is not over by then never will be, as on a board of nothing but moves. */
const MOST_EVENTS = 20_000;

const ignore = (): void => {};

interface Watch {
  afterEach?: () => void;
  /** Takes the place of the light's jumps, and must stop the board. */
  spin?: (context: WhammyContext) => void;
  emit?: WhammyContext['emit'];
}

/**
 * Plays a game between computers to its end, on the real rules and a fake clock, with a host who only presses Enter.
 * It changes the state that it is given, and says whether the game ended.
 */
export function playOut(
  state: WhammyState,
  random: Random,
  questions: QuestionPool,
  { afterEach = ignore, spin, emit = ignore }: Watch = {},
): boolean {
  const context: WhammyContext = {
    now: 0,
    random,
    questions,
    emit,
    describe: ignore,
    note: ignore,
    markForced: ignore,
    joinLastAction: ignore,
    request: ignore,
  };
  for (let events = 0; events < MOST_EVENTS; events++) {
    if (state.winners.length > 0 || state.referee.nobodyWon) return true;
    const due = nextDue(state);
    context.now = due ?? context.now;
    if (spin && state.live.spin) spin(context);
    else if (due === undefined) takeNext(state, context);
    else tick(state, context);
    afterEach();
  }
  return false;
}

/** One new game with a show's files and options, and three computers. Undefined if it never ends. */
export function sampleGame(
  previous: WhammyState,
  random: Random,
  questions: QuestionPool,
): Sample | undefined {
  const state = createState({
    mode: 'referee',
    previous: { ...previous, options: { ...previous.options, computers: [true, true, true] } },
  });
  let [spins, banks] = [0, 0];
  const ended = playOut(state, random, questions, {
    emit: ({ type }) => (banks += Number(type === 'bank.won')),
    // A spin of any length leaves every slide as likely as any other, so its jumps needn't be played.
    spin(context) {
      const showing = state.squares.map(() => random(SLIDES_PER_SQUARE));
      Object.assign(state.live.spin ?? {}, { pointer: 1 + random(SQUARE_COUNT), showing });
      stopAndResolve(state, context);
      spins++;
    },
  });
  const winners = state.winners.map((player) => playerAt(state, player));
  const sample = {
    winnerTotal: winners[0]?.score ?? 0,
    /** Tied winners are each paid. */
    payout: sum(winners.map(({ score }) => score)),
    spins,
    bankWon: Number(banks > 0),
    carWon: Number(winners.some(hasCar)),
  };
  return ended ? sample : undefined;
}
