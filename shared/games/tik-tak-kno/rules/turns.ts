import { at } from '../../../lists';
import type { RuleContext } from '../../../engine/game';
import { refuse } from '../../../refusal';
import { CENTRE, otherThan } from './grid';
import { mastersName, mastersPick, taunt } from './master';
import { dealCategories, drawQuestion } from './questions';
import { resultOf } from './result';
import { isMaster, nameOf, ownersOf, RESTING, situationOf, type TikTakKnoState } from '../state';

const THINKING_MS = 3000;

export function begin(state: TikTakKnoState, context: RuleContext): void {
  state.phase = 'picking';
  state.live = { ...RESTING };
  if (state.mode === 'master') at(state.players, 1).name = mastersName(state, context.random);
  dealCategories(state, context);
  taunt(state, 'hello', context.random);
  context.play('grid-shuffle');
  context.describe('Begin the game');
}

/** Puts a question for a square, and starts the clock. */
export function ask(state: TikTakKnoState, square: number, context: RuleContext): void {
  const question = drawQuestion(state, square, context);
  at(state.squares, square - 1).category = question.category;
  state.asked = { square, question, usedMs: 0, given: null, ruling: null, points: [0, 0] };
  state.highlight = square;
  state.phase = 'asking';
  state.live = { ...RESTING, clockFrom: context.now };
  context.play('grid-pick');
}

export function pickSquare(state: TikTakKnoState, square: number, context: RuleContext): void {
  const { owner } = at(state.squares, square - 1);
  if (owner) refuse(`That square is ${owner}'s. Pick a free one.`);
  ask(state, square, context);
  context.describe(`${nameOf(state, state.picker)} picks ${at(state.squares, square - 1).category}`);
}

/** Gives him a moment before he picks, if it is his turn. */
export function letMasterThink(state: TikTakKnoState, { now }: RuleContext): void {
  if (situationOf(state) === 'master') state.live.masterPicksAt = now + THINKING_MS / state.settings.speed;
}

export function masterPicks(state: TikTakKnoState, context: RuleContext): void {
  pickSquare(state, mastersPick(ownersOf(state), context.random), context);
}

/** Says who has won, which a corrected score can change. */
export function reactToResult(state: TikTakKnoState, { random }: RuleContext): void {
  const winner = resultOf(state)?.winner;
  taunt(state, winner === 2 ? 'win' : winner === 1 ? 'lose' : 'draw', random);
}

/** From a ruling, back to the grid. */
export function goOn(state: TikTakKnoState, context: RuleContext): void {
  const result = resultOf(state);
  state.live = { ...RESTING };
  if (result) {
    state.phase = 'over';
    reactToResult(state, context);
    if (result.lines.length > 0) context.play('grid-line');
    if (result.winner) context.play(isMaster(state, result.winner) ? 'master-laugh' : 'fanfare', 900);
    context.describe(result.winner ? `${nameOf(state, result.winner)} wins` : 'A draw');
    return;
  }
  state.phase = 'picking';
  state.picker = otherThan(state.picker);
  state.highlight = CENTRE;
  state.asked = null;
  letMasterThink(state, context);
  if (isMaster(state, state.picker)) taunt(state, 'pick', context.random);
  context.play('grid-shuffle');
  context.describe(`${nameOf(state, state.picker)} to pick`);
}
