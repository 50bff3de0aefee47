import { delayed } from '../../../../engine/context';
import { plural } from '../../../../kit/money';
import { at } from '../../../../lists';
import { pick } from '../../../../random';
import type { WhammyContext } from '../../events';
import { playerAt, playersIn, type WhammyState } from '../../state';
import { plantWhammy, smartChoice } from '../added-whammies';
import { litPlace, placesIn, slideAt, SQUARE_NUMBERS, type Place } from '../board';

export const SPIN_BOARD_PASSES = 4;
const PLANTING_DELAY_MS = 1400;

export function stillIn(state: WhammyState): number[] {
  return playersIn(state).filter((player) => !playerAt(state, player).out);
}

/** Round 3 as it is usually played, as against turns that alternate. */
export function playsForSpins({ round, options, referee }: WhammyState): boolean {
  return round === 3 && options.target === null && !referee.bonus;
}

function takesTurns(state: WhammyState, player: number): boolean {
  const { out, frozen, blackedOut } = playerAt(state, player);
  // In round 1 a blackout is the mark of a whammy, as it is by hand.
  return !out && (state.round === 2 || (!frozen && !(state.round === 1 && blackedOut)));
}

function hasEnded(state: WhammyState): boolean {
  const { round, options, referee } = state;
  if (round === 2) return !options.spinBoard || referee.passes >= SPIN_BOARD_PASSES;
  return (
    round === 3 &&
    stillIn(state).some((player) => playerAt(state, player).score >= (options.target ?? Infinity))
  );
}

/** Who spins next, if the round goes on. */
export function playerInControl(state: WhammyState): number | undefined {
  const { bonus, order, seat } = state.referee;
  if (bonus) return bonus.finalists.find((player) => !bonus.done.includes(player));
  if (hasEnded(state)) return undefined;
  if (playsForSpins(state)) {
    return order.find(
      (player) =>
        takesTurns(state, player) && playerAt(state, player).earned + playerAt(state, player).passed > 0,
    );
  }
  const playing = playersIn(state).filter((player) => takesTurns(state, player));
  return playing.find((player) => player >= seat) ?? playing[0];
}

/** Least money first. Ties go by fewer spins, then fewer right buzz-ins, then left to right. */
export function roundThreeOrder(state: WhammyState): number[] {
  const spins = (player: number): number => playerAt(state, player).earned + playerAt(state, player).passed;
  const buzzes = (player: number): number => at(state.referee.rightBuzzes, player - 1);
  return playersIn(state).toSorted(
    (a, b) =>
      playerAt(state, a).score - playerAt(state, b).score || spins(a) - spins(b) || buzzes(a) - buzzes(b),
  );
}

export function endTurn(state: WhammyState, player: number): void {
  const { referee } = state;
  referee.play = null;
  if (referee.bonus) Object.assign(referee.bonus, { done: [...referee.bonus.done, player], givenBack: 0 });
  else if (!playsForSpins(state)) referee.seat = player + 1;
}

/** The slide that a square would give up, sparing the Big Bank. */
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
  const { referee, options, round } = state;
  if (referee.play || referee.bonus || playsForSpins(state)) return;
  const next = playerInControl(state);
  if (next === undefined || next >= referee.seat) return;
  referee.seat = 1;
  referee.passes += 1;
  if (round === 1 && referee.passes <= options.addingPasses) plantWhammies(state, context);
}
