import { at } from '../../../lists';
import { refuse } from '../../../refusal';
import type { TikTakKnoContext } from '../events';
import { isMaster, nameOf, ownersOf, RESTING, situationOf, type TikTakKnoState } from '../state';
import { CENTRE, otherThan } from './grid';
import { mastersName, mastersPick, taunt } from './master';
import { dealCategories, drawQuestion } from './questions';
import { resultOf } from './result';

const THINKING_MS = 3000;

export function begin(state: TikTakKnoState, context: TikTakKnoContext): void {
  state.phase = 'picking';
  state.live = { ...RESTING };
  if (state.mode === 'master') at(state.players, 1).name = mastersName(state, context.random);
  dealCategories(state, context);
  taunt(state, 'hello', context.random);
  context.emit({ type: 'categories.dealt' });
  context.describe('Begin the game');
}

/** Puts a question for a square, and starts the clock. */
export function ask(state: TikTakKnoState, square: number, context: TikTakKnoContext): void {
  const question = drawQuestion(state, square, context);
  at(state.squares, square - 1).category = question.category;
  state.asked = { square, question, usedMs: 0, given: null, ruling: null, points: [0, 0] };
  state.highlight = square;
  state.phase = 'asking';
  state.live = { ...RESTING, clockFrom: context.now };
  context.emit({ type: 'question.shown' });
}

export function pickSquare(state: TikTakKnoState, square: number, context: TikTakKnoContext): void {
  const { owner } = at(state.squares, square - 1);
  if (owner) refuse(`That square is ${owner}'s. Pick a free one.`);
  ask(state, square, context);
  context.describe(`${nameOf(state, state.picker)} picks ${at(state.squares, square - 1).category}`);
}

/** Gives him a moment before he picks, if it is his turn. */
export function letMasterThink(state: TikTakKnoState, { now }: TikTakKnoContext): void {
  if (situationOf(state) === 'master') state.live.masterPicksAt = now + THINKING_MS / state.settings.speed;
}

export function masterPicks(state: TikTakKnoState, context: TikTakKnoContext): void {
  pickSquare(state, mastersPick(ownersOf(state), context.random), context);
}

/** Says who has won, which a corrected score can change. */
export function reactToResult(state: TikTakKnoState, { random }: TikTakKnoContext): void {
  const winner = resultOf(state)?.winner;
  taunt(state, winner === 2 ? 'win' : winner === 1 ? 'lose' : 'draw', random);
}

/** From a ruling, back to the grid. */
export function goOn(state: TikTakKnoState, context: TikTakKnoContext): void {
  const result = resultOf(state);
  state.live = { ...RESTING };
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
  letMasterThink(state, context);
  if (isMaster(state, state.picker)) taunt(state, 'pick', context.random);
  context.emit({ type: 'categories.dealt' });
  context.describe(`${nameOf(state, state.picker)} to pick`);
}
