import type { CommonEvent } from '../../../engine/events';
import type { Timing } from '../../../engine/game';
import { playAgain } from '../../../engine/new-game';
import {
  AUTO,
  cancelTimer,
  isClockRunning,
  keepKeysWaiting,
  resetClock,
  startClock,
  stopClock,
} from '../../../kit/clock';
import { isClip } from '../../../kit/question-media';
import { LIMITS } from '../../../limits';
import { refuse } from '../../../refusal';
import type { QuestionTimeContext, QuestionTimeEvent } from '../events';
import { FRESH_TALLY, limitMsOf, type QuestionTimeState, type Ruling } from '../state';
import { dealCard } from './deal';
import { HURRY_SECONDS, MOST_BARS } from './numbers';
import { hasAllStars, phaseAfterVerdict, tallyAfter } from './tally';

/** Enter is ignored for this long after the show moves on by itself, because it was probably meant for the verdict. */
const SETTLING_MS = 600;

/** Stops the clock, or keeps a verdict up, until Enter. */
export function hold(state: QuestionTimeState, context: QuestionTimeContext): void {
  stopClock(state, context);
  cancelTimer(state, AUTO);
}

function ask(state: QuestionTimeState, context: QuestionTimeContext): void {
  state.card = dealCard(state, context);
  state.phase = 'asking';
  resetClock(state);
  if (!isClip(state.card.exhibit)) startClock(state, context);
  context.emit({ type: 'question.shown', bonus: state.card.bonus });
  context.describe(`Round ${state.round}, question ${state.tally.answered + 1}`);
}

function eventOf({ right, card, picked, before }: Ruling): QuestionTimeEvent | CommonEvent {
  if (right) return card.bonus ? { type: 'bonus.won' } : { type: 'answer.right' };
  if (picked === null) return { type: 'time.up' };
  return before.bars === MOST_BARS ? { type: 'arrow.leapt' } : { type: 'answer.wrong' };
}

/** Applies a ruling. `ruling.points` is what an earlier ruling on this answer gave, and is taken back. */
function rule(state: QuestionTimeState, ruling: Ruling, context: QuestionTimeContext): void {
  const { before, right, card } = ruling;
  state.tally = tallyAfter(before, right, card.bonus, state.options.arrowTop);
  const points = (state.tally.stars - before.stars) * state.options.starScore;
  const [player] = state.players;
  player.score = Math.max(0, Math.min(LIMITS.money, player.score + points - ruling.points));
  state.ruling = { ...ruling, points };
  state.phase = 'verdict';
  state.card = null;
  state.overlay = null;
  resetClock(state);
  context.emit(eventOf(ruling));
}

/** `picked` is null if time ran out. */
export function answer(state: QuestionTimeState, picked: number | null, context: QuestionTimeContext): void {
  const card = state.card ?? refuse('No question is open.');

  if (picked !== null && picked > card.choices.length)
    refuse(`This question has only ${card.choices.length} choices.`);
  const right = picked === card.answer;
  rule(state, { card, picked, right, before: { ...state.tally }, points: 0 }, context);

  context.describe(
    picked === null
      ? "Time's up"
      : `${state.players[0].name} answers ${picked}: ${right ? 'right' : 'wrong'}`,
  );
}

/** Reverses the last ruling. Any question that has come up since is dropped, because the dispute has used up its time. */
export function reverseRuling(state: QuestionTimeState, context: QuestionTimeContext): void {
  const ruling = state.ruling ?? refuse('There is no answer to rule on yet.');
  rule(state, { ...ruling, right: !ruling.right, disputed: true }, context);
  keepKeysWaiting(state, 0, context);
  context.describe(`Count question ${state.tally.answered} as ${ruling.right ? 'wrong' : 'right'}`);
}

function leaveVerdict(state: QuestionTimeState, context: QuestionTimeContext): void {
  const next = phaseAfterVerdict(state);
  // One undo then takes back the answer, and not just the question after it.
  context.joinLastAction();
  if (next === 'asking') return ask(state, context);
  state.phase = next;
  context.describe(next === 'between' ? 'Round 2 opens' : 'The game ends');
  if (next === 'between') context.emit({ type: 'round.won' });
  else context.emit(hasAllStars(state) ? { type: 'game.won', players: [1] } : { type: 'game.lost' });
}

/** What Enter does. */
export function goOn(state: QuestionTimeState, context: QuestionTimeContext): void {
  if (isClockRunning(state)) refuse('The clock is running. Give an answer, or pause it.');
  if (state.phase === 'over') return playAgain(state, context);
  state.overlay = null;
  if (state.phase === 'verdict') return leaveVerdict(state, context);
  if (state.phase === 'asking') {
    context.describe('Start the clock');
    return startClock(state, context);
  }
  if (state.phase === 'between') {
    state.round = 2;
    state.tally = FRESH_TALLY;
    state.ruling = null;
  }
  ask(state, context);
}

/** A verdict that the host has reversed stays up until they go on. */
function verdictMs({ phase, ruling, options }: QuestionTimeState): number | undefined {
  return phase === 'verdict' && !ruling?.disputed ? options.verdictSeconds * 1000 : undefined;
}

export const TIMING: Timing<QuestionTimeState> = {
  clock: {
    limitMs: limitMsOf,
    warnSeconds: HURRY_SECONDS,
    timeUp: (state, context) => answer(state, null, context),
  },
  auto: {
    delayMs: verdictMs,
    take(state, context) {
      leaveVerdict(state, context);
      if (state.phase !== 'asking') keepKeysWaiting(state, SETTLING_MS, context);
    },
  },
};
