import type { Timing } from '../../../engine/game';
import { resetClock, startClock } from '../../../kit/clock';
import { isClip } from '../../../kit/question-media';
import { at } from '../../../lists';
import { refuse } from '../../../refusal';
import type { TikTakKnoContext } from '../events';
import { isMaster, kindOf, nameOf, ownersOf, secondsFor, type TikTakKnoState } from '../state';
import { CENTRE, otherThan } from './grid';
import { mastersName, mastersPick, taunt } from './master';
import { dealCategories, drawQuestion } from './questions';
import { resultOf } from './result';
import { rule } from './rulings';
import { HURRY_SECONDS } from './scoring';

const THINKING_MS = 3000;

export function begin(state: TikTakKnoState, context: TikTakKnoContext): void {
  state.phase = 'picking';
  state.live.instructions = false;
  if (state.mode === 'master') at(state.players, 1).name = mastersName(state, context.random);
  dealCategories(state, context);
  taunt(state, 'hello', context.random);
  context.emit({ type: 'categories.dealt' });
  context.describe('Begin the game');
}

/** Asks a question for a square, and starts the clock. */
export function ask(state: TikTakKnoState, square: number, context: TikTakKnoContext): void {
  const question = drawQuestion(state, square, context);
  at(state.squares, square - 1).category = question.category;
  state.asked = { square, question, given: null, ruling: null, points: [0, 0] };
  state.highlight = square;
  state.phase = 'asking';
  state.live.instructions = false;
  resetClock(state);
  if (!isClip(question.exhibit)) startClock(state, context);
  context.emit({ type: 'question.shown' });
}

export function pickSquare(state: TikTakKnoState, square: number, context: TikTakKnoContext): void {
  const { owner } = at(state.squares, square - 1);
  if (owner) refuse(`That square is ${owner}'s. Pick a free one.`);
  ask(state, square, context);
  context.describe(`${nameOf(state, state.picker)} picks ${at(state.squares, square - 1).category}`);
}

export function masterPicks(state: TikTakKnoState, context: TikTakKnoContext): void {
  pickSquare(state, mastersPick(ownersOf(state), context.random), context);
}

/** Has the Master react to the result, which a corrected score can change. */
export function reactToResult(state: TikTakKnoState, { random }: TikTakKnoContext): void {
  const winner = resultOf(state)?.winner;
  taunt(state, winner === 2 ? 'win' : winner === 1 ? 'lose' : 'draw', random);
}

/** Moves on from a ruling: back to the grid, or to the end of the game. */
export function goOn(state: TikTakKnoState, context: TikTakKnoContext): void {
  const result = resultOf(state);
  state.live.instructions = false;
  if (result) {
    state.phase = 'over';
    reactToResult(state, context);
    if (result.lines.length > 0) context.emit({ type: 'line.made' });
    if (result.winner)
      context.emit(
        isMaster(state, result.winner)
          ? { type: 'master.won' }
          : { type: 'game.won', players: [result.winner] },
      );
    context.describe(result.winner ? `${nameOf(state, result.winner)} wins` : 'A draw');
    return;
  }
  state.phase = 'picking';
  state.picker = otherThan(state.picker);
  state.highlight = CENTRE;
  state.asked = null;
  resetClock(state);
  if (isMaster(state, state.picker)) taunt(state, 'pick', context.random);
  context.emit({ type: 'categories.dealt' });
  context.describe(`${nameOf(state, state.picker)} to pick`);
}

export function resumeClock(state: TikTakKnoState, context: TikTakKnoContext): void {
  state.live.instructions = false;
  startClock(state, context);
  context.describe('Start the clock');
}

export const TIMING: Timing<TikTakKnoState> = {
  clock: {
    limitMs: (state) => secondsFor(state) * 1000,
    warnSeconds: HURRY_SECONDS,
    timeUp: (state, context) => rule(state, 'late', context),
  },
  auto: {
    delayMs: (state) =>
      kindOf(state) === 'master' && !state.live.instructions
        ? Math.round(THINKING_MS / state.settings.speed)
        : undefined,
    take: masterPicks,
  },
};
