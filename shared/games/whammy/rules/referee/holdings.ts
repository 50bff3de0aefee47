import { delayed } from '../../../../engine/context';
import { formatMoney } from '../../../../kit/money';
import type { WhammyContext } from '../../events';
import { playerAt, type WhammyState } from '../../state';
import { ALL_PLACES, lowestCash, putSlide, slideAt } from '../board';
import { hasCar, type Keys } from '../car';
import {
  bankLastLoss,
  capped,
  hasBank,
  payBank,
  playRoutine,
  randomRoutine,
  resetBank,
  zeroScore,
} from '../money';
import { addMarker, countOfWhammies, earnPassedSpins, whammyLimit } from '../podiums';
import { kindOf } from '../rounds';
import { villainOf } from '../shows';
import { readCaption, type KeyHalf, type Slide } from '../slides';
import { announce } from './step';

/** A delay that lets the whammy's sting finish before the routine starts. */
const ROUTINE_DELAY_MS = 1000;

const FLAGS = { top: 'keyTop', bottom: 'keyBottom' } as const;

/** Moves key halves to another holder. Returns the car's value if this unites the halves, or else 0. */
function moveKeys(state: WhammyState, from: Keys, to: Keys): number {
  delete from.carLost;
  const wasWhole = hasCar(from) || hasCar(to);
  Object.assign(to, { keyTop: to.keyTop || from.keyTop, keyBottom: to.keyBottom || from.keyBottom });
  Object.assign(from, { keyTop: false, keyBottom: false });
  return !wasWhole && hasCar(to) ? state.settings.car : 0;
}

export function halfOn(slide: Slide): KeyHalf | undefined {
  const meaning = slide.kind === 'key' ? readCaption(slide.caption) : undefined;
  return meaning?.kind === 'key' ? meaning.half : undefined;
}

export function isTaken(state: WhammyState, half: KeyHalf): boolean {
  return state.options.key === 'none' || [state.bank, ...state.players].some((holder) => holder[FLAGS[half]]);
}

export function isSpent(state: WhammyState, slide: Slide): boolean {
  const half = halfOn(slide);
  return half ? isTaken(state, half) : slide.kind === 'big-bank' && !hasBank(state);
}

/** Replaces slides that no longer apply with cash: key halves that are taken, and the Big Bank in a game without one. */
export function retireSpentSlides(state: WhammyState): void {
  for (const place of ALL_PLACES) {
    if (isSpent(state, slideAt(state, place))) putSlide(state, place, lowestCash(state));
  }
}

function receiveKeys(state: WhammyState, player: number, from: Keys, context: WhammyContext): void {
  const podium = playerAt(state, player);
  const car = moveKeys(state, from, podium);
  if (car === 0) return;
  podium.score = capped(podium.score + car);
  announce(state, `The key is whole: the car adds ${formatMoney(car)}.`, context);
  context.emit({ type: 'car.won', player }, ROUTINE_DELAY_MS);
}

export function winKeyHalf(state: WhammyState, player: number, half: KeyHalf, context: WhammyContext): void {
  announce(state, `${playerAt(state, player).name} wins the ${half} half of the key.`, context);
  receiveKeys(state, player, { keyTop: half === 'top', keyBottom: half === 'bottom' }, context);
  retireSpentSlides(state);
}

export function winBank(state: WhammyState, player: number, context: WhammyContext): void {
  announce(
    state,
    `${playerAt(state, player).name} wins the Big Bank: ${formatMoney(state.bank.value)}.`,
    context,
  );
  payBank(state, player, context, capped);
  receiveKeys(state, player, state.bank, context);
  resetBank(state);
}

export function eliminate(state: WhammyState, player: number, context: WhammyContext): void {
  Object.assign(playerAt(state, player), { out: true, earned: 0, passed: 0 });
  announce(
    state,
    `With ${countOfWhammies(state, whammyLimit(state)).replace(/^4/, 'four')}, ${playerAt(state, player).name} is out.`,
    context,
  );
}

export function playWhammy(double: boolean, amount: number, player: number, context: WhammyContext): void {
  playRoutine(randomRoutine(double, context), amount, player, delayed(context, ROUTINE_DELAY_MS));
}

/**
 * Takes what a player holds. With no Bank, key halves and the car are lost for good.
 * Returns what the halves add to the Bank.
 */
function loseHoldings(state: WhammyState, player: number, context: WhammyContext): number {
  const { bank } = state;
  const podium = playerAt(state, player);
  if (podium.score > 0 || podium.prizes.length > 0) {
    zeroScore(state, player);
    if (hasBank(state)) bankLastLoss(state, context, capped);
  }
  if (state.bonusGame) return 0;
  const car = moveKeys(state, podium, bank);
  if (!hasBank(state)) return 0;
  bank.value = capped(bank.value + car);
  return car;
}

export function sufferWhammy(
  state: WhammyState,
  player: number,
  double: boolean,
  context: WhammyContext,
): void {
  const { options } = state;
  const podium = playerAt(state, player);
  const { score, name } = podium;
  const car = loseHoldings(state, player, context);
  playWhammy(double, score, player, context);
  announce(
    state,
    `${double ? 'A Double Whammy' : `A ${villainOf(state)}`} ${score > 0 ? `takes ${name}'s ${formatMoney(score)}` : `finds ${name} with nothing to lose`}.`,
    context,
  );
  if (car > 0) announce(state, 'The key is whole, so the car is in the Bank.', context);
  earnPassedSpins(state, player);

  if (kindOf(state) === 'turns') podium.blackedOut = true;
  if (['turns', 'questions'].includes(kindOf(state)) && !options.roundOneCounts) return;
  const markers = Math.min(double && options.doubleCountsTwo ? 2 : 1, whammyLimit(state) - podium.whammies);
  for (let added = 0; added < markers; added++) addMarker(state, player, context);
  if (podium.whammies >= whammyLimit(state) && !state.bonusGame) eliminate(state, player, context);
}
