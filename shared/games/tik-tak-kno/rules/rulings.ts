import { LIMITS } from '../../../limits';
import { at } from '../../../lists';
import { refuse } from '../../../refusal';
import type { TikTakKnoContext } from '../events';
import {
  answererOf,
  nameOf,
  ownersOf,
  RESTING,
  type Asked,
  type Ruling,
  type TikTakKnoState,
} from '../state';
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

const EVENT_OF = { right: 'answer.right', wrong: 'answer.wrong', late: 'time.up' } as const;
const WORDS = { right: 'is right', wrong: 'is wrong', late: 'is out of time' };

export const askedIn = (state: TikTakKnoState): Asked => state.asked ?? refuse('No question has been asked.');

function usedBy(state: TikTakKnoState, now: number): number {
  const { clockFrom } = state.live;
  // Rounded, or a fraction lost in the subtraction could leave a second that is due just short.
  return clockFrom === null ? askedIn(state).usedMs : Math.min(CLOCK_MS, Math.round(now - clockFrom));
}

/** Stores the time used, so that a restart doesn't give it back. */
export function readClock(state: TikTakKnoState, now: number): Asked {
  const asked = askedIn(state);
  asked.usedMs = usedBy(state, now);
  return asked;
}

/** Replaces whatever an earlier ruling on this question gave. */
function rule(state: TikTakKnoState, ruling: Ruling, context: TikTakKnoContext): void {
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
  dealCategories(state, context);
  taunt(state, ruling, context.random);
  context.emit({ type: EVENT_OF[ruling] });
  if (taker === 2 && state.mode === 'master') context.emit({ type: 'master.scored' });
  context.describe(`${nameOf(state, answerer)} ${WORDS[ruling]}`);
}

export function answer(state: TikTakKnoState, choice: number, context: TikTakKnoContext): void {
  const asked = readClock(state, context.now);
  const { choices, answer: right } = asked.question;
  if (choices.length === 0) refuse('This question is open, so rule it right or wrong.');
  if (choice > choices.length) refuse(`There are only ${choices.length} choices.`);
  if (asked.usedMs >= CLOCK_MS) return rule(state, 'late', context);
  asked.given = choice;
  rule(state, choices[choice - 1] === right ? 'right' : 'wrong', context);
}

/** The host's word, on an open question or against an earlier ruling. */
export function judge(state: TikTakKnoState, right: boolean, context: TikTakKnoContext): void {
  const asked = readClock(state, context.now);
  if (asked.ruling && (asked.ruling === 'right') === right) refuse('That is the ruling already.');
  const isLate = !asked.ruling && asked.usedMs >= CLOCK_MS;
  rule(state, isLate ? 'late' : right ? 'right' : 'wrong', context);
}

export function startClock(state: TikTakKnoState, context: TikTakKnoContext): void {
  const { usedMs } = askedIn(state);
  state.live = { ...RESTING, clockFrom: context.now - usedMs, seconds: wholeSeconds(usedMs) };
  context.describe('Start the clock');
}

export function stopClock(state: TikTakKnoState, context: TikTakKnoContext): void {
  if (readClock(state, context.now).usedMs >= CLOCK_MS) return rule(state, 'late', context);
  state.live = { ...RESTING };
  context.emit({ type: 'buzz', player: answererOf(state) });
}

export function nextSecondAt({ live }: TikTakKnoState): number | undefined {
  return live.clockFrom === null ? undefined : live.clockFrom + 1000 * (live.seconds + 1);
}

export function countSecond(state: TikTakKnoState, context: TikTakKnoContext): void {
  const { live } = state;
  live.seconds = wholeSeconds(usedBy(state, context.now));
  if (live.seconds === SECONDS) {
    readClock(state, context.now);
    rule(state, 'late', context);
  } else if (SECONDS - live.seconds <= HURRY_SECONDS) context.emit({ type: 'time.short' });
}
