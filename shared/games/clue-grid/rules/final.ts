import { sortBy } from 'es-toolkit';
import { resetClock, startClock } from '../../../kit/clock';
import { isClip } from '../../../kit/question-media';
import { suggestionFor } from '../../../kit/marking';
import { refuse } from '../../../refusal';
import type { GridContext } from '../events';
import { type Clue, clueIn, type Finalist, finalistIn, type GridState, nameOf, scoreOf } from '../state';
import { putInPlay, reveal, seatsIn } from './clues';
import { checkStake, pay, stakesFor } from './stakes';

export function qualifiersIn(state: GridState): number[] {
  return seatsIn(state).filter((player) => scoreOf(state, player) > 0);
}

/** Decides who plays the final. It runs again after a score is corrected, which can change who qualifies or void a stake. */
export function seatFinalists(state: GridState): void {
  const seated = qualifiersIn(state).map((player) => {
    const stake = state.finalists.find((each) => each.player === player)?.stake ?? null;
    return {
      player,
      stake: stake !== null && stake <= scoreOf(state, player) ? stake : null,
      written: '',
      isShown: false,
      isRight: null,
    };
  });
  state.finalists = sortBy(seated, [({ player }) => scoreOf(state, player)]);
}

export function beginFinal(state: GridState, clue: Clue, context: GridContext): void {
  putInPlay(state, clue, { kind: 'final', square: null }, context);
  seatFinalists(state);
  state.phase = 'stakes';
  context.describe('The final');
  context.emit({ type: 'final.started' });
}

function finalistOf(state: GridState, player: number): Finalist {
  if (!state.players[player - 1]) refuse(`There is no player ${player}.`);
  return (
    state.finalists.find((each) => each.player === player) ??
    refuse(`${nameOf(state, player)} is not in the final.`)
  );
}

/** A stake written on a card can be entered at any time until its answer is ruled on. The log omits the amount. */
export function stakeFinal(state: GridState, player: number, amount: number, context: GridContext): void {
  const finalist = finalistOf(state, player);
  if (finalist.isRight !== null) refuse(`${nameOf(state, player)}'s answer has been ruled on.`);
  checkStake(state, player, amount);
  finalist.stake = amount;
  context.describe(`${nameOf(state, player)} stakes`);
}

export function showFinalClue(state: GridState, context: GridContext): void {
  state.phase = 'writing';
  resetClock(state);
  if (!isClip(clueIn(state).exhibit)) startClock(state, context);
  context.describe('Show the clue');
  context.emit({ type: 'question.shown' });
}

export function write(state: GridState, player: number, text: string, context: GridContext): void {
  finalistOf(state, player).written = text;
  context.describe(`${nameOf(state, player)} writes`);
}

export function putPensDown(state: GridState, context: GridContext): void {
  resetClock(state);
  [state.phase, state.showing] = ['showing', 0];
  context.describe('Pens down');
  context.emit({ type: 'time.up' });
}

export function showWritten(state: GridState, context: GridContext): void {
  const finalist = finalistIn(state);
  finalist.isShown = true;
  context.describe(`Show ${nameOf(state, finalist.player)}'s answer`);
  context.emit({ type: 'answer.shown' });
}

/** An answer that the host has ruled on without showing it stays off the screens. */
export function ruleOnFinalist(state: GridState, isRight: boolean, context: GridContext): void {
  const finalist = finalistIn(state);
  const name = nameOf(state, finalist.player);
  if (finalist.isRight !== null) refuse(`${name}'s answer has been ruled on.`);
  const stake = finalist.stake ?? refuse(`Enter ${name}'s stake first.`);
  // The score may have been corrected since the stake was made, and may no longer cover it.
  finalist.stake = Math.min(stake, stakesFor(state, finalist.player).most);
  if (finalist.stake < stake) context.note(`${name}'s stake is cut to their corrected score.`);
  finalist.isRight = isRight;
  pay(state, finalist.player, isRight, finalist.stake, context);
}

export function nextFinalist(state: GridState, context: GridContext): void {
  state.ruling = null;
  const isLast = state.showing === state.finalists.length - 1;
  if (isLast) reveal(state);
  else state.showing++;
  context.describe(isLast ? 'Show the right answer' : 'The next answer');
}

/** Whether a finalist's typed answer matches. GO uses this as its ruling once the answer has been shown. */
export function looksRight(state: GridState): boolean {
  const [{ written }, { answers, language }] = [finalistIn(state), clueIn(state)];
  return written !== '' && suggestionFor(written, answers, language).mark === 1;
}

/** Adds players who qualify through a corrected score after the final clue is shown. Their answers are taken last. */
export function admitLate(state: GridState): void {
  for (const player of qualifiersIn(state))
    if (!state.finalists.some((each) => each.player === player))
      state.finalists.push({ player, stake: null, written: '', isShown: false, isRight: null });
}
