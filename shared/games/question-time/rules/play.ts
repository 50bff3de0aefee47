import type { CommonEvent } from '../../../engine/events';
import { LIMITS } from '../../../limits';
import { refuse } from '../../../refusal';
import type { QuestionTimeContext, QuestionTimeEvent } from '../events';
import { FRESH_TALLY, RESTING, type QuestionTimeState, type Ruling } from '../state';
import { dealCard } from './deal';
import { HURRY_SECONDS, MOST_BARS } from './numbers';
import { hasAllStars, phaseAfterVerdict, tallyAfter } from './tally';

/** An Enter this soon after the show went on by itself was meant for the verdict. */
const SETTLING_MS = 600;

function nextTick(endsAt: number, now: number): number | null {
  const seconds = Math.ceil((endsAt - now) / 1000) - 1;
  return seconds > 0 ? endsAt - seconds * 1000 : null;
}

function startClock(state: QuestionTimeState, { now }: QuestionTimeContext): void {
  const clockEndsAt = now + state.msLeft;
  state.live = { ...RESTING, clockEndsAt, tickAt: nextTick(clockEndsAt, now) };
}

/** Puts the time that is left where a restart can't lose it. */
export function noteTime(state: QuestionTimeState, { now }: Pick<QuestionTimeContext, 'now'>): void {
  if (state.live.clockEndsAt !== null) state.msLeft = Math.max(1, Math.round(state.live.clockEndsAt - now));
}

/** Stops the clock, or keeps a verdict up, until Enter. */
export function hold(state: QuestionTimeState, context: QuestionTimeContext): void {
  noteTime(state, context);
  state.live = RESTING;
}

function ask(state: QuestionTimeState, context: QuestionTimeContext): void {
  state.card = dealCard(state, context);
  state.phase = 'asking';
  state.msLeft = state.options.seconds * 1000;
  startClock(state, context);
  context.emit({ type: 'question.shown', bonus: state.card.bonus });
  context.describe(`Round ${state.round}, question ${state.tally.answered + 1}`);
}

function eventOf({ right, card, picked, before }: Ruling): QuestionTimeEvent | CommonEvent {
  if (right) return card.bonus ? { type: 'bonus.won' } : { type: 'answer.right' };
  if (picked === null) return { type: 'time.up' };
  return before.bars === MOST_BARS ? { type: 'arrow.leapt' } : { type: 'answer.wrong' };
}

/** `ruling.points` are those that it has already given, and takes back. */
function rule(state: QuestionTimeState, ruling: Ruling, context: QuestionTimeContext): void {
  const { before, right, card } = ruling;
  state.tally = tallyAfter(before, right, card.bonus, state.options.arrowTop);
  const points = (state.tally.stars - before.stars) * state.options.starScore;
  state.score = Math.max(0, Math.min(LIMITS.money, state.score + points - ruling.points));
  state.ruling = { ...ruling, points };
  state.phase = 'verdict';
  state.card = null;
  state.overlay = null;
  state.live = RESTING;
  context.emit(eventOf(ruling));
}

/** The deadline decides, since the timer that marks it can be late. */
export function isOutOfTime({ live }: QuestionTimeState, { now }: QuestionTimeContext): boolean {
  return live.clockEndsAt !== null && now >= live.clockEndsAt;
}

/** Null is no answer in time. */
export function answer(state: QuestionTimeState, choice: number | null, context: QuestionTimeContext): void {
  const card = state.card ?? refuse('No question is open.');
  const picked = isOutOfTime(state, context) ? null : choice;
  if (picked !== null && picked > card.choices.length)
    refuse(`This question has only ${card.choices.length} choices.`);
  const right = picked === card.answer;
  rule(state, { card, picked, right, before: { ...state.tally }, points: 0 }, context);
  state.live = { ...RESTING, goOnAt: context.now + state.options.verdictSeconds * 1000 };
  context.describe(
    picked === null ? "Time's up" : `${state.name} answers ${picked}: ${right ? 'right' : 'wrong'}`,
  );
}

/** A question that has come up since is put aside, since the dispute has used its time. */
export function reverseRuling(state: QuestionTimeState, context: QuestionTimeContext): void {
  const ruling = state.ruling ?? refuse('There is no answer to rule on yet.');
  rule(state, { ...ruling, right: !ruling.right }, context);
  context.describe(`Count question ${state.tally.answered} as ${ruling.right ? 'wrong' : 'right'}`);
}

function leaveVerdict(state: QuestionTimeState, context: QuestionTimeContext): void {
  const next = phaseAfterVerdict(state);
  // One undo then takes back the answer, and not just the question after it.
  context.joinLastAction();
  if (next === 'asking') return ask(state, context);
  state.phase = next;
  state.live = RESTING;
  context.describe(next === 'between' ? 'Round 2 opens' : 'The game ends');
  if (next === 'between') context.emit({ type: 'round.won' });
  else context.emit(hasAllStars(state) ? { type: 'game.won', players: [1] } : { type: 'game.lost' });
}

/** What Enter does. */
export function goOn(state: QuestionTimeState, context: QuestionTimeContext): void {
  const { clockEndsAt, wentOnAt } = state.live;
  if (clockEndsAt !== null) refuse('The clock is running. Give an answer, or pause it.');
  if (wentOnAt !== null && context.now - wentOnAt < SETTLING_MS)
    refuse('The show had just gone on by itself.');
  if (state.phase === 'over') return context.request({ id: 'show.new', args: { confirm: true } });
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

export function nextDue({ live }: QuestionTimeState): number | undefined {
  return live.tickAt ?? live.clockEndsAt ?? live.goOnAt ?? undefined;
}

export function tick(state: QuestionTimeState, context: QuestionTimeContext): void {
  const { clockEndsAt, tickAt, goOnAt } = state.live;
  const { now } = context;
  if (goOnAt !== null && now >= goOnAt) {
    leaveVerdict(state, context);
    if (state.phase !== 'asking') state.live = { ...RESTING, wentOnAt: now };
  } else if (isOutOfTime(state, context)) {
    answer(state, null, context);
  } else if (clockEndsAt !== null && tickAt !== null && now >= tickAt) {
    state.live = { ...state.live, tickAt: nextTick(clockEndsAt, now + 1) };
    if (Math.round((clockEndsAt - tickAt) / 1000) <= HURRY_SECONDS) context.emit({ type: 'time.short' });
  }
}
