import { range } from 'es-toolkit';
import { LIMITS } from '../../../limits';
import { at } from '../../../lists';
import { refuse } from '../../../refusal';
import type { SurveyContext } from '../events';
import { nameOf, otherThan, surveyIn, type SurveyState, timesIn } from '../state';
import { PAIRS_TRIED, STRIKES } from './numbers';

/** The places that are still hidden, from 1. */
export function hiddenIn(state: SurveyState): number[] {
  return range(1, surveyIn(state).answers.length + 1).filter(
    (place) => !state.found.includes(place) && !state.turnedOver.includes(place),
  );
}

export function beginRound(state: SurveyState, round: number, context: SurveyContext): void {
  Object.assign(state, {
    phase: 'face-off',
    round,
    found: [],
    turnedOver: [],
    turn: null,
    strikes: 0,
    pot: 0,
    taker: null,
  });
  // If nobody buzzes, the teams take it in turns to answer first.
  state.faceOff = { first: 1 + (round % 2), answers: [] };
  state.live.instructions = false;
  context.describe(state.isTieBreak ? 'Tie-break' : `Round ${round + 1}`);
  context.emit({ type: 'round.started', round: round + 1 });
}

/** The host can correct who buzzed first, until one of the pair has answered. */
export function buzz(state: SurveyState, team: number, context: SurveyContext): void {
  if (state.faceOff.answers.length % 2 > 0) refuse('One of the two has answered already.');
  [state.phase, state.turn, state.faceOff.first] = ['facing', team, team];
  context.describe(`${nameOf(state, team)} buzzes`);
  context.emit({ type: 'buzz', player: team });
}

export function isHopeless({ phase, faceOff: { answers } }: SurveyState): boolean {
  return phase === 'facing' && answers.length >= 2 * PAIRS_TRIED && answers.length % 2 === 0;
}

/** Awards the pot. If `team` is null, nobody scores. */
export function award(state: SurveyState, team: number | null, context: SurveyContext): void {
  state.isStolen = state.phase === 'stealing' && team === state.turn;
  [state.phase, state.taker, state.turn] = ['won', team, null];
  if (team === null) return;
  const seated = at(state.players, team - 1);
  seated.score = Math.min(LIMITS.money, seated.score + state.pot);
  context.emit({ type: 'pot.won' });
}

/** Takes an answer in the face-off. If two answers have equal points, the first wins. */
function face(state: SurveyState, place: number | null, context: SurveyContext): void {
  const { first, answers } = state.faceOff;
  answers.push(place);
  const pointsAt = (each: number | null | undefined): number =>
    surveyIn(state).answers[(each ?? 0) - 1]?.points ?? 0;
  const isSecond = answers.length % 2 === 0;
  const [own, before] = [pointsAt(place), isSecond ? pointsAt(answers.at(-2)) : 0];
  if (!isSecond && own < pointsAt(1)) return void (state.turn = otherThan(first));
  if (own + before === 0) return void (state.turn = first);
  const winner = isSecond && own > before ? otherThan(first) : first;
  if (hiddenIn(state).length === 0) award(state, winner, context);
  else [state.phase, state.turn] = ['choosing', winner];
}

export function find(state: SurveyState, place: number, context: SurveyContext): void {
  const { phase, turn } = state;
  const { text, points } =
    surveyIn(state).answers[place - 1] ?? refuse(`This survey has no answer ${place}.`);
  if (!hiddenIn(state).includes(place)) refuse(`${text} is on the board already.`);
  context.describe(`${phase === 'won' ? 'Turn over' : 'Found:'} ${text}`);
  context.emit({ type: phase === 'won' ? 'answer.turned' : 'answer.found' });
  if (phase === 'won') return void state.turnedOver.push(place);

  state.found.push(place);
  if (phase !== 'stealing' || state.options.stealAdds) state.pot += points * timesIn(state);
  if (phase === 'facing') face(state, place, context);
  else if (phase === 'stealing' || hiddenIn(state).length === 0) award(state, turn, context);
}

export function miss(state: SurveyState, context: SurveyContext): void {
  const { phase } = state;
  const other = otherThan(state.turn ?? 1);
  if (phase === 'playing') state.strikes++;
  context.describe(phase === 'playing' ? `Strike ${state.strikes}` : 'Not on the board');
  context.emit({ type: 'answer.missed', crosses: phase === 'playing' ? state.strikes : 1 });
  if (phase === 'facing') face(state, null, context);
  else if (phase === 'stealing') award(state, other, context);
  else if (state.strikes === STRIKES) [state.phase, state.turn] = ['stealing', other];
}

export function choose(state: SurveyState, plays: boolean, context: SurveyContext): void {
  const chooser = state.turn ?? 1;
  [state.phase, state.turn] = ['playing', plays ? chooser : otherThan(chooser)];
  context.describe(`${nameOf(state, chooser)}: ${plays ? 'play' : 'pass'}`);
}
