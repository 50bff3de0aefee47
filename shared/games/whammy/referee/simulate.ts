import type { QuestionPool } from '../../../show/questions';
import type { Random } from '../../../show/random';
import { nextDue, tick } from '../clock';
import type { WhammyMoment } from '../effects';
import type { WhammyState } from '../state';
import { takeNext } from './flow';

/** A game that is not over by then never will be, as on a board of nothing but moves. */
const MOST_EVENTS = 50_000;

const ignore = (): void => {};

/**
 * Plays a game between computers to its end, on the real rules and a fake clock, with a host who only presses Enter.
 * It changes the state that it is given, and says whether the game ended.
 */
export function playOut(
  state: WhammyState,
  random: Random,
  questions: QuestionPool,
  afterEach: () => void = ignore,
): boolean {
  const moment: WhammyMoment = {
    now: 0,
    random,
    questions,
    play: ignore,
    animate: ignore,
    describe: ignore,
    note: ignore,
    markForced: ignore,
    joinLastStep: ignore,
  };
  for (let events = 0; events < MOST_EVENTS; events++) {
    if (state.winners.length > 0 || state.referee.nobodyWon) return true;
    const due = nextDue(state);
    moment.now = due ?? moment.now;
    if (due === undefined) takeNext(state, moment);
    else tick(state, moment);
    afterEach();
  }
  return false;
}
