import { resetClock } from '../../../kit/clock';
import { leadersOf } from '../../../kit/results';
import { at } from '../../../lists';
import { refuse } from '../../../refusal';
import type { SurveyContext } from '../events';
import type { SurveyState } from '../state';
import { drawSurveys } from './deal';
import { beginFast } from './fast';
import { FAST_SURVEYS } from './numbers';
import { makeBoards } from './room';
import { beginRound } from './round';

export function begin(state: SurveyState, context: SurveyContext): void {
  if (state.canvass.length > 0) makeBoards(state, context.room);
  else state.surveys = drawSurveys(state, state.options.rounds.length, context);
  const [{ length }, wanted] = [state.surveys, state.options.rounds.length];
  if (length < wanted)
    context.note(`${state.bank.name} has surveys for only ${length} of the ${wanted} rounds.`);
  beginRound(state, 0, context);
}

export function end(state: SurveyState, context: SurveyContext): void {
  resetClock(state);
  [state.phase, state.turn] = ['over', null];
  context.describe('The game is over');
  context.emit({ type: 'game.won', players: leadersOf(state.players) });
}

/** What follows this round, if there are surveys enough for it. */
export function comingIn({
  round,
  surveys,
  players,
  isTieBreak,
  options,
}: SurveyState): 'round' | 'tie' | 'fast' | 'over' {
  if (round + 1 < surveys.length) return 'round';
  if (leadersOf(players).length > 1) return isTieBreak ? 'over' : 'tie';
  return options.fastRound ? 'fast' : 'over';
}

export function goOn(state: SurveyState, context: SurveyContext): void {
  const coming = comingIn(state);
  if (coming === 'round') return beginRound(state, state.round + 1, context);
  if (coming === 'over') return end(state, context);

  const wanted = coming === 'tie' ? 1 : FAST_SURVEYS;
  const drawn = drawSurveys(state, wanted, context);
  if (drawn.length < wanted) {
    context.note(
      `${state.bank.name} has too few surveys left for ${coming === 'tie' ? 'a tie-break, so the win is shared' : 'the fast round'}.`,
    );
    return end(state, context);
  }
  if (coming === 'fast') return beginFast(state, at(leadersOf(state.players), 0), drawn, context);
  const { text, answers } = at(drawn, 0);
  state.surveys.push({ text, answers: answers.slice(0, 1) });
  state.isTieBreak = true;
  beginRound(state, state.round + 1, context);
}

export function swapSurvey(state: SurveyState, context: SurveyContext): void {
  const { text, answers } =
    drawSurveys(state, 1, context)[0] ?? refuse(`${state.bank.name} has no other survey.`);
  state.surveys[state.round] = { text, answers: state.isTieBreak ? answers.slice(0, 1) : answers };
  beginRound(state, state.round, context);
  context.describe('Another survey');
}
