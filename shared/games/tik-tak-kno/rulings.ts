import { LIMITS } from '../../limits';
import { at } from '../../lists';
import type { Moment } from '../../show/game';
import { refuse } from '../../show/refusal';
import { linesOf, markOf } from './grid';
import { taunt } from './master';
import { dealCategories } from './questions';
import {
  CLOCK_MS,
  HURRY_SECONDS,
  LINE_POINTS,
  pointsForMaster,
  pointsForRight,
  SECONDS,
  wholeSeconds,
} from './scoring';
import { answererOf, nameOf, ownersOf, RESTING, type Asked, type Ruling, type State } from './state';

const SOUND_OF = { right: 'right', wrong: 'wrong', late: 'times-up' } as const;
const WORDS = { right: 'is right', wrong: 'is wrong', late: 'is out of time' };

export const askedIn = (state: State): Asked => state.asked ?? refuse('No question has been asked.');

function usedBy(state: State, now: number): number {
  const { clockFrom } = state.live;
  // Rounded, or a fraction lost in the subtraction could leave a second that is due just short.
  return clockFrom === null ? askedIn(state).usedMs : Math.min(CLOCK_MS, Math.round(now - clockFrom));
}

/** Stores the time used, so that a restart doesn't give it back. */
export function readClock(state: State, now: number): Asked {
  const asked = askedIn(state);
  asked.usedMs = usedBy(state, now);
  return asked;
}

/** Replaces whatever an earlier ruling on this question gave. */
function rule(state: State, ruling: Ruling, moment: Moment): void {
  const asked = askedIn(state);
  const answerer = answererOf(state);
  const taker = ruling === 'right' ? answerer : state.mode === 'master' ? 2 : null;
  Object.assign(at(state.squares, asked.square - 1), {
    owner: taker === null ? null : markOf(taker),
    category: asked.question.category,
  });
  state.players.forEach((player, index) => {
    const points =
      (ruling === 'right' && index + 1 === answerer ? pointsForRight(asked.usedMs) : 0) +
      (state.mode === 'master' && index === 1 ? pointsForMaster(asked.usedMs) : 0) +
      (linesOf(ownersOf(state), markOf(index + 1)).length > 0 ? LINE_POINTS : 0);
    player.score = Math.max(0, Math.min(LIMITS.money, player.score - at(asked.points, index) + points));
    asked.points[index] = points;
  });
  asked.ruling = ruling;
  state.phase = 'judged';
  state.live = { ...RESTING };
  dealCategories(state, moment);
  taunt(state, ruling, moment.random);
  moment.play(SOUND_OF[ruling]);
  if (taker === 2 && state.mode === 'master') moment.play('master-laugh', 900);
  moment.describe(`${nameOf(state, answerer)} ${WORDS[ruling]}`);
}

export function answer(state: State, choice: number, moment: Moment): void {
  const asked = readClock(state, moment.now);
  const { choices, answer: right } = asked.question;
  if (choices.length === 0) refuse('This question is open, so rule it right or wrong.');
  if (choice > choices.length) refuse(`There are only ${choices.length} choices.`);
  if (asked.usedMs >= CLOCK_MS) return rule(state, 'late', moment);
  asked.given = choice;
  rule(state, choices[choice - 1] === right ? 'right' : 'wrong', moment);
}

/** The host's word, on an open question or against an earlier ruling. */
export function judge(state: State, right: boolean, moment: Moment): void {
  const asked = readClock(state, moment.now);
  if (asked.ruling && (asked.ruling === 'right') === right) refuse('That is the ruling already.');
  const isLate = !asked.ruling && asked.usedMs >= CLOCK_MS;
  rule(state, isLate ? 'late' : right ? 'right' : 'wrong', moment);
}

export function startClock(state: State, moment: Moment): void {
  const { usedMs } = askedIn(state);
  state.live = { ...RESTING, clockFrom: moment.now - usedMs, seconds: wholeSeconds(usedMs) };
  moment.describe('Start the clock');
}

export function stopClock(state: State, moment: Moment): void {
  if (readClock(state, moment.now).usedMs >= CLOCK_MS) return rule(state, 'late', moment);
  state.live = { ...RESTING };
  moment.play('buzz-in');
}

export function nextSecondAt({ live }: State): number | undefined {
  return live.clockFrom === null ? undefined : live.clockFrom + 1000 * (live.seconds + 1);
}

export function countSecond(state: State, moment: Moment): void {
  const { live } = state;
  live.seconds = wholeSeconds(usedBy(state, moment.now));
  if (live.seconds === SECONDS) {
    readClock(state, moment.now);
    rule(state, 'late', moment);
  } else if (SECONDS - live.seconds <= HURRY_SECONDS) moment.play('tick');
}
