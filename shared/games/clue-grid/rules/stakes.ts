import { formatMoney } from '../../../kit/money';
import { LIMITS } from '../../../limits';
import { at } from '../../../lists';
import { refuse } from '../../../refusal';
import type { GridContext } from '../events';
import { clueIn, type GridState, nameOf, scoreOf } from '../state';
import { LEAST_STAKE } from './numbers';

export interface Range {
  least: number;
  most: number;
}

export function topValueOf({ boards, board }: GridState): number {
  return Math.max(0, ...(boards[board] ?? []).flatMap(({ clues }) => clues.map(({ value }) => value)));
}

/** The least and the most that a player may stake on the current wager, or else on the final. */
export function stakesFor(state: GridState, player: number): Range {
  if (state.phase !== 'staking') return { least: 0, most: Math.max(0, scoreOf(state, player)) };
  const most = Math.max(scoreOf(state, player), topValueOf(state));
  return { least: Math.min(LEAST_STAKE, most), most };
}

export function checkStake(state: GridState, player: number, amount: number): void {
  const { least, most } = stakesFor(state, player);
  if (amount < least || amount > most)
    refuse(`${nameOf(state, player)} may stake from ${formatMoney(least)} to ${formatMoney(most)}.`);
}

/** Adds the amount for a right answer, and takes it off for a wrong one. */
export function pay(
  state: GridState,
  player: number,
  isRight: boolean,
  amount: number,
  context: GridContext,
): void {
  const seated = at(state.players, player - 1);
  const floor = state.options.belowZero ? -LIMITS.money : Math.min(0, seated.score);
  const score = isRight
    ? Math.min(LIMITS.money, seated.score + amount)
    : Math.max(floor, seated.score - amount);
  state.ruling = { player, isRight, change: score - seated.score };
  seated.score = score;
  context.describe(`${seated.name} is ${isRight ? 'right' : 'wrong'}`);
  context.emit({ type: isRight ? 'answer.right' : 'answer.wrong' });
}

/** What GO stakes for a wager: the value of its square. */
export function usualStake(state: GridState): number {
  return Math.max(stakesFor(state, state.control).least, clueIn(state).value);
}
