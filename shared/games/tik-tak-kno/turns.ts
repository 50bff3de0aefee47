import { at } from '../../lists';
import type { Moment } from '../../show/game';
import { refuse } from '../../show/refusal';
import { CENTRE, otherThan } from './grid';
import { mastersName, mastersPick, taunt } from './master';
import { dealCategories, drawQuestion } from './questions';
import { resultOf } from './result';
import { isMaster, nameOf, ownersOf, RESTING, situationOf, type State } from './state';

const THINKING_MS = 3000;

export function begin(state: State, moment: Moment): void {
  state.phase = 'picking';
  state.live = { ...RESTING };
  if (state.mode === 'master') at(state.players, 1).name = mastersName(state, moment.random);
  dealCategories(state, moment);
  taunt(state, 'hello', moment.random);
  moment.play('grid-shuffle');
  moment.describe('Begin the game');
}

/** Puts a question for a square, and starts the clock. */
export function ask(state: State, square: number, moment: Moment): void {
  const question = drawQuestion(state, square, moment);
  at(state.squares, square - 1).category = question.category;
  state.asked = { square, question, usedMs: 0, given: null, ruling: null, points: [0, 0] };
  state.highlight = square;
  state.phase = 'asking';
  state.live = { ...RESTING, clockFrom: moment.now };
  moment.play('grid-pick');
}

export function pickSquare(state: State, square: number, moment: Moment): void {
  const { owner } = at(state.squares, square - 1);
  if (owner) refuse(`That square is ${owner}'s. Pick a free one.`);
  ask(state, square, moment);
  moment.describe(`${nameOf(state, state.picker)} picks ${at(state.squares, square - 1).category}`);
}

/** Gives him a moment before he picks, if it is his turn. */
export function letMasterThink(state: State, { now }: Moment): void {
  if (situationOf(state) === 'master') state.live.masterPicksAt = now + THINKING_MS / state.settings.speed;
}

export function masterPicks(state: State, moment: Moment): void {
  pickSquare(state, mastersPick(ownersOf(state), moment.random), moment);
}

/** Says who has won, which a corrected score can change. */
export function reactToResult(state: State, { random }: Moment): void {
  const winner = resultOf(state)?.winner;
  taunt(state, winner === 2 ? 'win' : winner === 1 ? 'lose' : 'draw', random);
}

/** From a ruling, back to the grid. */
export function goOn(state: State, moment: Moment): void {
  const result = resultOf(state);
  state.live = { ...RESTING };
  if (result) {
    state.phase = 'over';
    reactToResult(state, moment);
    if (result.lines.length > 0) moment.play('grid-line');
    if (result.winner) moment.play(isMaster(state, result.winner) ? 'master-laugh' : 'fanfare', 900);
    moment.describe(result.winner ? `${nameOf(state, result.winner)} wins` : 'A draw');
    return;
  }
  state.phase = 'picking';
  state.picker = otherThan(state.picker);
  state.highlight = CENTRE;
  state.asked = null;
  letMasterThink(state, moment);
  if (isMaster(state, state.picker)) taunt(state, 'pick', moment.random);
  moment.play('grid-shuffle');
  moment.describe(`${nameOf(state, state.picker)} to pick`);
}
