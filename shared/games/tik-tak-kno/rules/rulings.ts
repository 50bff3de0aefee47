import { stopClock } from '../../../kit/clock';
import { LIMITS } from '../../../limits';
import { at } from '../../../lists';
import { refuse } from '../../../refusal';
import type { TikTakKnoContext } from '../events';
import {
  answererOf,
  type Asked,
  nameOf,
  ownersOf,
  type Ruling,
  scoredMs,
  type TikTakKnoState,
} from '../state';
import { linesOf, markOf } from './grid';
import { taunt } from './master';
import { dealCategories } from './questions';
import { LINE_POINTS, pointsForMaster, pointsForRight } from './scoring';

const EVENT_OF = { right: 'answer.right', wrong: 'answer.wrong', late: 'time.up' } as const;
const WORDS = { right: 'is right', wrong: 'is wrong', late: 'is out of time' };

export const askedIn = (state: TikTakKnoState): Asked => state.asked ?? refuse('No question has been asked.');

/** Replaces whatever an earlier ruling on this question gave. */
export function rule(state: TikTakKnoState, ruling: Ruling, context: TikTakKnoContext): void {
  const asked = askedIn(state);
  stopClock(state, context);
  const usedMs = scoredMs(state, Math.floor(state.clockMs / 1000) * 1000);
  const answerer = answererOf(state);
  const taker = ruling === 'right' ? answerer : state.mode === 'master' ? 2 : null;
  Object.assign(at(state.squares, asked.square - 1), {
    owner: taker === null ? null : markOf(taker),
    category: asked.question.category,
  });
  state.players.forEach((player, index) => {
    const points =
      (ruling === 'right' && index + 1 === answerer ? pointsForRight(usedMs) : 0) +
      (state.mode === 'master' && index === 1 ? pointsForMaster(usedMs) : 0) +
      (linesOf(ownersOf(state), markOf(index + 1)).length > 0 ? LINE_POINTS : 0);
    player.score = Math.max(0, Math.min(LIMITS.money, player.score - at(asked.points, index) + points));
    asked.points[index] = points;
  });
  asked.ruling = ruling;
  state.phase = 'judged';
  state.live.instructions = false;
  dealCategories(state, context);
  taunt(state, ruling, context.random);
  context.emit({ type: EVENT_OF[ruling] });
  if (taker === 2 && state.mode === 'master') context.emit({ type: 'master.scored' });
  context.describe(`${nameOf(state, answerer)} ${WORDS[ruling]}`);
}

export function answer(state: TikTakKnoState, choice: number, context: TikTakKnoContext): void {
  const asked = askedIn(state);
  const { choices, answer: right } = asked.question;
  if (choices.length === 0) refuse('This question is open, so rule it right or wrong.');
  if (choice > choices.length) refuse(`There are only ${choices.length} choices.`);

  asked.given = choice;
  rule(state, choices[choice - 1] === right ? 'right' : 'wrong', context);
}

/** Applies the host's ruling on an open question, or overturns an earlier ruling. */
export function judge(state: TikTakKnoState, right: boolean, context: TikTakKnoContext): void {
  const asked = askedIn(state);
  if (asked.ruling && (asked.ruling === 'right') === right) refuse('That is the ruling already.');
  rule(state, right ? 'right' : 'wrong', context);
}
