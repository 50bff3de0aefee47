import { sum } from 'es-toolkit';
import { formatMoney } from '../../../kit/money';
import { LIMITS } from '../../../limits';
import { pick } from '../../../random';
import { refuse } from '../../../refusal';
import type { WhammyContext } from '../events';
import { nameOf, playerAt, type WhammyState } from '../state';
import { litSlide } from './board';
import { richestOpponents } from './podiums';
import { MESS_AFTER_MS, MESSES, type RoutineName, ROUTINES } from './routines';
import { prizeName, scoreAfter } from './slides';
import { keyOfPrize, leftOf } from './stock';

/** Raises a negative amount to $0, and refuses one that is over the limit. */
export function withinLimits(amount: number): number {
  if (amount > LIMITS.money) refuse(`That would pass the limit of ${formatMoney(LIMITS.money)}.`);
  return Math.max(0, amount);
}

/** Caps the amount instead of refusing it, because the referee can't refuse a stop. */
export function capped(amount: number): number {
  return Math.min(amount, LIMITS.money);
}

export function addToScore(state: WhammyState, player: number, amount: number, limit = withinLimits): void {
  const podium = playerAt(state, player);
  podium.score = limit(podium.score + amount);
}

/** Takes a player's money and prizes, and remembers them as the latest loss. */
export function zeroScore(state: WhammyState, player: number): void {
  const podium = playerAt(state, player);
  // The bonus game never touches what was won before it.
  const prizes = state.bonusGame?.kept ? [] : podium.prizes.splice(0);
  if (podium.score === 0 && prizes.length === 0) return;
  state.losses = state.losses.filter((loss) => loss.player !== player);
  state.losses.push({ player, score: podium.score, prizes, banked: false });
  podium.score = 0;
}

export function restoreScore(state: WhammyState, player: number, context: WhammyContext): void {
  const podium = playerAt(state, player);
  const loss =
    state.losses.find((each) => each.player === player) ??
    refuse(`${podium.name} has no zeroed total to restore.`);
  if (podium.score > 0)
    context.note(
      `The ${formatMoney(podium.score)} that ${podium.name} had gained since is dropped. Add it again, or undo.`,
    );
  podium.score = loss.score;
  delete podium.carLost;
  const gained = podium.prizes.splice(0);
  for (const prize of loss.prizes) {
    // A prize with limited stock is taken back from the Bank, but not from a player who has won it since.
    const banked =
      prize.quantity === undefined
        ? -1
        : state.bank.prizes.findIndex((each) => keyOfPrize(each) === keyOfPrize(prize));
    if (banked >= 0) state.bank.prizes.splice(banked, 1);
    if (leftOf(state, prize) > gained.filter((each) => keyOfPrize(each) === keyOfPrize(prize)).length)
      podium.prizes.push(prize);
    else context.note(`${prizeName(prize)} has been won since, and is not given back.`);
  }
  podium.prizes.push(...gained);
  if (loss.banked)
    context.note(`${podium.name}'s ${formatMoney(loss.score)} had been banked, and the Bank keeps it.`);
  state.losses = state.losses.filter((each) => each.player !== player);
}

export function hasBank({ options, bonusGame }: WhammyState): boolean {
  return options.bank && !bonusGame;
}

export function bankLastLoss(state: WhammyState, context: WhammyContext, limit = withinLimits): void {
  const loss = state.losses.at(-1) ?? refuse('There is no loss to bank. Zero a score first.');
  if (loss.banked) refuse(`${nameOf(state, loss.player)}'s loss is in the Bank already.`);
  const toStock = state.options.lostPrizes === 'stock';
  const amount = Math.max(0, loss.score - (toStock ? sum(loss.prizes.map(({ value }) => value)) : 0));
  state.bank.value = limit(state.bank.value + amount);
  if (!toStock) state.bank.prizes.push(...loss.prizes);
  if (loss.hasCar) state.bank.carsOf = [...(state.bank.carsOf ?? []), loss.player];
  loss.banked = true;
  context.describe(`Bank ${nameOf(state, loss.player)}'s ${formatMoney(amount)}`);
  context.emit({ type: 'bank.deposited', amount });
}

/**
 * Gives a player the Bank's money and prizes.
 * The Bank keeps them too until it is reset, except prizes with limited stock.
 */
export function payBank(
  state: WhammyState,
  player: number,
  context: WhammyContext,
  limit = withinLimits,
): void {
  addToScore(state, player, state.bank.value, limit);
  playerAt(state, player).prizes.push(...state.bank.prizes);
  if (state.bank.carsOf?.includes(player)) delete playerAt(state, player).carLost;
  if (state.bank.prizes.some(({ quantity }) => quantity !== undefined))
    state.bank.prizes = state.bank.prizes.filter(({ quantity }) => quantity === undefined);
  context.emit({ type: 'bank.won', player, amount: state.bank.value });
}

export function resetBank(state: WhammyState): void {
  state.bank = { value: state.settings.bigBank, prizes: [], keyTop: false, keyBottom: false };
}

export function randomRoutine(double: boolean, { random }: WhammyContext): RoutineName {
  return pick<RoutineName>(random, double ? MESSES : ROUTINES);
}

export function playRoutine(
  routine: RoutineName,
  amount: number,
  player: number | undefined,
  context: WhammyContext,
): void {
  context.emit({ type: 'whammy', player, routine, amount });
  const mess = MESSES.find((each) => each === routine);
  if (mess && player) context.emit({ type: 'podium.messed', player, mess }, MESS_AFTER_MS);
}

/** The player's new score if the lit slide changes scores directly, as Double does. Otherwise undefined. */
export function scoreByLitSlide(state: WhammyState, player: number): number | undefined {
  const [richest] = richestOpponents(state, player);
  return scoreAfter(
    litSlide(state).kind,
    playerAt(state, player).score,
    richest ? playerAt(state, richest).score : -1,
  );
}
