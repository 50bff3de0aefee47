import { range, sumBy } from 'es-toolkit';
import { isClockRunning, resetClock, startClock } from '../../../kit/clock';
import { gistOf } from '../../../kit/marking';
import { at } from '../../../lists';
import { refuse } from '../../../refusal';
import type { SurveyContext } from '../events';
import type { DealtSurvey, Fast, SurveyState } from '../state';
import { FAST_SECONDS, FAST_TARGET } from './numbers';

export const fastIn = ({ fast }: SurveyState): Fast => fast ?? refuse('The fast round has not begun.');

export function limitMsOf({ fast }: SurveyState): number {
  return at(FAST_SECONDS, fast?.player ?? 0) * 1000;
}

export function isTimeUp(state: SurveyState): boolean {
  return !isClockRunning(state) && state.clockMs >= limitMsOf(state);
}

/** The points that the audience has seen. */
export function totalOf({ given, player, shown }: Fast): number {
  const seen = given.flatMap((answers, index) =>
    index < player ? answers : index === player ? answers.slice(0, shown) : [],
  );
  return sumBy(seen, (answer) => answer?.points ?? 0);
}

export function hasWonPrize({ fast }: SurveyState): boolean {
  return fast !== null && totalOf(fast) >= FAST_TARGET;
}

export function beginFast(
  state: SurveyState,
  team: number,
  surveys: DealtSurvey[],
  context: SurveyContext,
): void {
  state.fast = {
    team,
    surveys,
    given: FAST_SECONDS.map(() => surveys.map(() => null)),
    player: 0,
    at: 0,
    shown: 0,
  };
  [state.phase, state.turn] = ['fast-ready', team];
  context.describe('The fast round');
  context.emit({ type: 'round.started', round: state.round + 2 });
}

export function runClock(state: SurveyState, context: SurveyContext): void {
  state.phase = 'fast';
  startClock(state, context);
  context.describe('Start the clock');
}

export function stopAsking(state: SurveyState, context: SurveyContext): void {
  resetClock(state);
  state.phase = 'fast-reveal';
  context.describe('The answers are in');
}

/** Moves to the next unanswered survey, wrapping round to any that were passed. */
export function askNext(state: SurveyState, context: SurveyContext): void {
  const fast = fastIn(state);
  const given = at(fast.given, fast.player);
  const next = range(1, given.length + 1)
    .map((step) => (fast.at + step) % given.length)
    .find((index) => given[index] === null);
  if (next === undefined || isTimeUp(state)) stopAsking(state, context);
  else fast.at = next;
}

/**
 * Records an answer: a place on the board, or the player's own words, which score nothing.
 * It counts even if time has just run out.
 */
export function giveFast(state: SurveyState, answer: number | string, context: SurveyContext): void {
  const fast = fastIn(state);
  const given =
    typeof answer === 'string'
      ? { text: answer, points: 0, place: null }
      : {
          ...(at(fast.surveys, fast.at).answers[answer - 1] ??
            refuse(`This survey has no answer ${answer}.`)),
          place: answer,
        };
  const before = fast.player > 0 ? fast.given[0]?.[fast.at] : undefined;
  if (before && given.text !== '' && gistOf(before.text) === gistOf(given.text)) {
    context.note('The first player said that. Ask for another answer.');
    return context.emit({ type: 'answer.repeated' });
  }
  at(fast.given, fast.player)[fast.at] = given;
  askNext(state, context);
  context.describe(`Answer: ${given.text || 'not on the board'}`);
  context.emit({ type: 'answer.taken' });
}

export function showFast(state: SurveyState, context: SurveyContext): void {
  const fast = fastIn(state);
  const hadWon = hasWonPrize(state);
  const answer = at(fast.given, fast.player)[fast.shown++];
  context.describe(`Show answer ${fast.shown}`);
  context.emit({ type: answer?.points ? 'answer.found' : 'answer.blank' });
  if (!hadWon && hasWonPrize(state)) context.emit({ type: 'prize.won' });
}

export function callSecondPlayer(state: SurveyState, context: SurveyContext): void {
  Object.assign(fastIn(state), { player: 1, at: 0, shown: 0 });
  state.phase = 'fast-ready';
  context.describe('The second player');
}
