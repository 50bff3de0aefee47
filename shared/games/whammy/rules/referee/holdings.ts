import { delayed } from '../../../../engine/context';
import { formatMoney } from '../../../../kit/money';
import type { WhammyContext } from '../../events';
import { playerAt, type WhammyState } from '../../state';
import { ALL_PLACES, lowestCash, putSlide, slideAt } from '../board';
import { hasCar, type Keys } from '../car';
import { MOST_WHAMMIES } from '../counts';
import { bankLastLoss, capped, payBank, playRoutine, randomRoutine, resetBank, zeroScore } from '../money';
import { addMarker, earnPassedSpins } from '../podiums';
import { readCaption, type KeyHalf, type Slide } from '../slides';
import { announce } from './step';

/** The whammy's own sting is heard out first. */
const ROUTINE_DELAY_MS = 1000;

const FLAGS = { top: 'keyTop', bottom: 'keyBottom' } as const;

/** Gives the value to add: the car's if this brings the halves together. Once together they never part. */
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

/** A half that has left the board has no slide on it. */
export function retireKeySlides(state: WhammyState): void {
  for (const place of ALL_PLACES) {
    const half = halfOn(slideAt(state, place));
    if (half && isTaken(state, half)) putSlide(state, place, lowestCash(state));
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
  retireKeySlides(state);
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
  announce(state, `With four whammies, ${playerAt(state, player).name} is out.`, context);
}

export function playWhammy(double: boolean, amount: number, player: number, context: WhammyContext): void {
  playRoutine(randomRoutine(double, context), amount, player, delayed(context, ROUTINE_DELAY_MS));
}

export function sufferWhammy(
  state: WhammyState,
  player: number,
  double: boolean,
  context: WhammyContext,
): void {
  const { round, options, bank } = state;
  const podium = playerAt(state, player);
  const { score, name } = podium;
  if (score > 0 || podium.prizes.length > 0) {
    zeroScore(state, player);
    bankLastLoss(state, context, capped);
  }
  const car = moveKeys(state, podium, bank);
  bank.value = capped(bank.value + car);
  playWhammy(double, score, player, context);
  announce(
    state,
    `${double ? 'A Double Whammy' : 'A whammy'} ${score > 0 ? `takes ${name}'s ${formatMoney(score)}` : `finds ${name} with nothing to lose`}.`,
    context,
  );
  if (car > 0) announce(state, 'The key is whole, so the car is in the Bank.', context);

  earnPassedSpins(state, player);
  if (round === 1) podium.blackedOut = true;
  if (round !== 3 && !options.roundOneCounts) return;
  const markers = Math.min(double && options.doubleCountsTwo ? 2 : 1, MOST_WHAMMIES - podium.whammies);
  for (let added = 0; added < markers; added++) addMarker(state, player, context);
  if (podium.whammies >= MOST_WHAMMIES) eliminate(state, player, context);
}
