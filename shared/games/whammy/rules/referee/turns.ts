import { delayed } from '../../../../engine/context';
import { plural } from '../../../../kit/money';
import { at } from '../../../../lists';
import { pick } from '../../../../random';
import type { WhammyContext } from '../../events';
import { playerAt, playersIn, type WhammyState } from '../../state';
import { plantWhammy, smartChoice } from '../added-whammies';
import { litPlace, placesIn, slideAt, SQUARE_NUMBERS, type Place } from '../board';
import { spinsHeld } from '../podiums';
import { kindOf, questionsLeft, roundOf, targetOf } from '../rounds';
import { isBonusOver } from './bonus-game';

export const SPIN_BOARD_PASSES = 4;
const PLANTING_DELAY_MS = 1400;

export function stillIn(state: WhammyState): number[] {
  return playersIn(state).filter((player) => !playerAt(state, player).out);
}

/** True if players hold spins and use them up, rather than taking alternate turns. */
export function playsForSpins(state: WhammyState): boolean {
  const kind = kindOf(state);
  return kind !== 'turns' && kind !== 'questions' && targetOf(state) === null && !state.referee.bonus;
}

function takesTurns(state: WhammyState, player: number): boolean {
  const { out, frozen, blackedOut } = playerAt(state, player);
  const kind = kindOf(state);
  // In a round of turns, a blacked-out podium means that the player has hit a whammy, as in manual mode.
  return !out && (kind === 'questions' || (!frozen && !(kind === 'turns' && blackedOut)));
}

function hasEnded(state: WhammyState): boolean {
  const { options, referee } = state;
  if (kindOf(state) === 'questions') return !options.spinBoard || referee.passes >= SPIN_BOARD_PASSES;
  const target = targetOf(state);
  return target !== null && stillIn(state).some((player) => playerAt(state, player).score >= target);
}

/** Who spins next. Undefined if the round hasn't reached its board, or is over. */
export function playerInControl(state: WhammyState): number | undefined {
  const {
    bonusGame,
    referee: { bonus, seat },
  } = state;
  if (bonusGame)
    return isBonusOver(state) || spinsHeld(state, bonusGame.player) === 0 ? undefined : bonusGame.player;
  if (bonus) return bonus.finalists.find((player) => !bonus.done.includes(player));
  if (questionsLeft(state) > 0 || hasEnded(state)) return undefined;
  if (playsForSpins(state))
    return orderOfPlay(state).find((player) => takesTurns(state, player) && spinsHeld(state, player) > 0);
  const playing = playersIn(state).filter((player) => takesTurns(state, player));
  return playing.find((player) => player >= seat) ?? playing[0];
}

/**
 * Orders players by least money, then fewest spins, then seat.
 * A round of spins alone compares right buzz-ins before seats.
 */
export function orderOfPlay(state: WhammyState): number[] {
  const { order, rightBuzzes } = state.referee;
  if (order.length > 0) return order;
  const { kind, bySpins } = roundOf(state);
  const money = (player: number): number => (bySpins ? 0 : playerAt(state, player).score);
  const buzzes = (player: number): number => (kind === 'spins' ? at(rightBuzzes, player - 1) : 0);
  return playersIn(state).toSorted(
    (a, b) => money(a) - money(b) || spinsHeld(state, a) - spinsHeld(state, b) || buzzes(a) - buzzes(b),
  );
}

/** Fixes the order of play, so that later changes to scores and spins don't affect it. */
export function fixOrder(state: WhammyState): void {
  if (state.referee.order.length > 0) return;
  state.referee.order = orderOfPlay(state);
  state.referee.roundTwoSpins = playersIn(state).map((player) => spinsHeld(state, player));
}

export function endTurn(state: WhammyState, player: number): void {
  const { referee } = state;
  referee.play = null;
  if (referee.bonus) Object.assign(referee.bonus, { done: [...referee.bonus.done, player], givenBack: 0 });
  else if (!playsForSpins(state)) referee.seat = player + 1;
}

/** The slide in a square that an added whammy would replace. The Big Bank is never replaced. */
function victimIn(state: WhammyState, square: number): Place | undefined {
  return smartChoice(
    state,
    placesIn(square).filter((place) => slideAt(state, place).kind !== 'big-bank'),
  );
}

function plantWhammies(state: WhammyState, context: WhammyContext): void {
  const { addedWhammies, roundOneDoubles } = state.options;
  const late = delayed(context, PLANTING_DELAY_MS);
  // A whammy under the light would look as if it had just been hit.
  const spared = [litPlace(state).square];
  const victims = SQUARE_NUMBERS.map((square) => victimIn(state, square));
  let planted = 0;
  for (; planted < addedWhammies; planted++) {
    const all = victims.filter((place) => place !== undefined);
    const untouched = all.filter(({ square }) => !spared.includes(square));
    if (all.length === 0) break;
    const place = pick(context.random, untouched.length > 0 ? untouched : all);
    spared.push(place.square);
    plantWhammy(state, place, late, roundOneDoubles && planted === 0);
    victims[place.square - 1] = victimIn(state, place.square);
  }
  if (planted === 0) return;

  state.referee.news = `${state.referee.news} ${plural(planted, 'slide')} turned into whammies.`.trim();
}

/** Begins the next pass if everyone has had a turn in this one. */
export function closePass(state: WhammyState, context: WhammyContext): void {
  const { referee, options } = state;
  if (referee.play || referee.bonus || playsForSpins(state)) return;
  const next = playerInControl(state);
  if (next === undefined || next >= referee.seat) return;
  referee.seat = 1;
  referee.passes += 1;
  if (kindOf(state) === 'turns' && referee.passes <= options.addingPasses) plantWhammies(state, context);
}
