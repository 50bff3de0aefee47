import { LIMITS } from '../../limits';
import type { Moment } from '../../show/game';
import { refuse } from '../../show/refusal';
import type { SoundName } from '../../show/sounds';
import { dealCard } from './deal';
import { HURRY_SECONDS, MOST_BARS } from './numbers';
import { FRESH_TALLY, RESTING, type QuestionTimeState, type Ruling } from './state';
import { hasAllStars, phaseAfterVerdict, tallyAfter } from './tally';

/** An Enter this soon after the show went on by itself was meant for the verdict. */
const SETTLING_MS = 600;

function nextTick(endsAt: number, now: number): number | null {
  const seconds = Math.ceil((endsAt - now) / 1000) - 1;
  return seconds > 0 ? endsAt - seconds * 1000 : null;
}

function startClock(state: QuestionTimeState, { now }: Moment): void {
  const clockEndsAt = now + state.msLeft;
  state.live = { ...RESTING, clockEndsAt, tickAt: nextTick(clockEndsAt, now) };
}

/** Puts the time that is left where a restart can't lose it. */
export function noteTime(state: QuestionTimeState, { now }: Pick<Moment, 'now'>): void {
  if (state.live.clockEndsAt !== null) state.msLeft = Math.max(1, Math.round(state.live.clockEndsAt - now));
}

/** Stops the clock, or keeps a verdict up, until Enter. */
export function hold(state: QuestionTimeState, moment: Moment): void {
  noteTime(state, moment);
  state.live = RESTING;
}

function ask(state: QuestionTimeState, moment: Moment): void {
  state.card = dealCard(state, moment);
  state.phase = 'asking';
  state.msLeft = state.options.seconds * 1000;
  startClock(state, moment);
  moment.play(state.card.bonus ? 'bonus-question' : 'question-up');
  moment.describe(`Round ${state.round}, question ${state.tally.answered + 1}`);
}

function soundOf({ right, card, picked, before }: Ruling): SoundName {
  if (right) return card.bonus ? 'bonus-stars' : 'right';
  if (picked === null) return 'times-up';
  return before.bars === MOST_BARS ? 'arrow-leap' : 'wrong';
}

/** `ruling.points` are those that it has already given, and takes back. */
function rule(state: QuestionTimeState, ruling: Ruling, moment: Moment): void {
  const { before, right, card } = ruling;
  state.tally = tallyAfter(before, right, card.bonus, state.options.arrowTop);
  const points = (state.tally.stars - before.stars) * state.options.starScore;
  state.score = Math.max(0, Math.min(LIMITS.money, state.score + points - ruling.points));
  state.ruling = { ...ruling, points };
  state.phase = 'verdict';
  state.card = null;
  state.overlay = null;
  state.live = RESTING;
  moment.play(soundOf(ruling));
}

/** The deadline decides, since the timer that marks it can be late. */
export function isOutOfTime({ live }: QuestionTimeState, { now }: Moment): boolean {
  return live.clockEndsAt !== null && now >= live.clockEndsAt;
}

/** Null is no answer in time. */
export function answer(state: QuestionTimeState, choice: number | null, moment: Moment): void {
  const card = state.card ?? refuse('No question is open.');
  const picked = isOutOfTime(state, moment) ? null : choice;
  if (picked !== null && picked > card.choices.length)
    refuse(`This question has only ${card.choices.length} choices.`);
  const right = picked === card.answer;
  rule(state, { card, picked, right, before: { ...state.tally }, points: 0 }, moment);
  state.live = { ...RESTING, goOnAt: moment.now + state.options.verdictSeconds * 1000 };
  moment.describe(
    picked === null ? "Time's up" : `${state.name} answers ${picked}: ${right ? 'right' : 'wrong'}`,
  );
}

/** A question that has come up since is put aside, since the dispute has used its time. */
export function reverseRuling(state: QuestionTimeState, moment: Moment): void {
  const ruling = state.ruling ?? refuse('There is no answer to rule on yet.');
  rule(state, { ...ruling, right: !ruling.right }, moment);
  moment.describe(`Count question ${state.tally.answered} as ${ruling.right ? 'wrong' : 'right'}`);
}

function leaveVerdict(state: QuestionTimeState, moment: Moment): void {
  const next = phaseAfterVerdict(state);
  // One undo then takes back the answer, and not just the question after it.
  moment.joinLastStep();
  if (next === 'asking') return ask(state, moment);
  state.phase = next;
  state.live = RESTING;
  moment.describe(next === 'between' ? 'Round 2 opens' : 'The game ends');
  if (next === 'between') moment.play('big-win');
  else moment.play(hasAllStars(state) ? 'fanfare' : 'arrow-top');
}

/** What Enter does. */
export function goOn(state: QuestionTimeState, moment: Moment): void {
  const { clockEndsAt, wentOnAt } = state.live;
  if (clockEndsAt !== null) refuse('The clock is running. Give an answer, or pause it.');
  if (wentOnAt !== null && moment.now - wentOnAt < SETTLING_MS)
    refuse('The show had just gone on by itself.');
  if (state.phase === 'over') return moment.request({ id: 'show.new', args: { confirm: true } });
  state.overlay = null;
  if (state.phase === 'verdict') return leaveVerdict(state, moment);
  if (state.phase === 'asking') {
    moment.describe('Start the clock');
    return startClock(state, moment);
  }
  if (state.phase === 'between') {
    state.round = 2;
    state.tally = FRESH_TALLY;
    state.ruling = null;
  }
  ask(state, moment);
}

export function nextDue({ live }: QuestionTimeState): number | undefined {
  return live.tickAt ?? live.clockEndsAt ?? live.goOnAt ?? undefined;
}

export function tick(state: QuestionTimeState, moment: Moment): void {
  const { clockEndsAt, tickAt, goOnAt } = state.live;
  const { now } = moment;
  if (goOnAt !== null && now >= goOnAt) {
    leaveVerdict(state, moment);
    if (state.phase !== 'asking') state.live = { ...RESTING, wentOnAt: now };
  } else if (isOutOfTime(state, moment)) {
    answer(state, null, moment);
  } else if (clockEndsAt !== null && tickAt !== null && now >= tickAt) {
    state.live = { ...state.live, tickAt: nextTick(clockEndsAt, now + 1) };
    if (Math.round((clockEndsAt - tickAt) / 1000) <= HURRY_SECONDS) moment.play('tick');
  }
}
