import { formatMoney } from '../../../../kit/money';
import type { WhammyContext } from '../../events';
import { nameOf, playerAt, type WhammyState } from '../../state';
import { listsCar } from '../car';
import { settleBonus } from './bonus-game';
import { liftFreezes } from './rounds';
import { announce } from './step';
import { stillIn } from './turns';

function richestOf(state: WhammyState, players: number[]): number[] {
  const most = Math.max(...players.map((player) => playerAt(state, player).score));
  return players.filter((player) => playerAt(state, player).score === most);
}

/** After a bonus round its players share the win, unless a corrected score has put another ahead. */
export function leaders(state: WhammyState): number[] {
  if (state.bonusGame?.kept) return [...state.bonusGame.finalists];
  const richest = richestOf(state, stillIn(state));
  const { finalists } =
    state.bonusGame ?? (state.options.bonus === 'winner' ? state.referee.bonus : null) ?? {};
  return finalists && richest.every((player) => finalists.includes(player)) ? [...finalists] : richest;
}

/** True if the game is over and its winners follow from the scores, rather than being declared by the host. */
export function resultIsByScores(state: WhammyState): boolean {
  const { winners, referee } = state;
  return (winners.length > 0 || referee.nobodyWon) && winners.join() === leaders(state).join();
}

export function bonusIsDue(state: WhammyState): boolean {
  const { length } = leaders(state);
  return (
    !state.referee.bonus &&
    !state.bonusGame &&
    { none: false, game: length > 0, winner: length > 0, 'tie-break': length > 1 }[state.options.bonus]
  );
}

const AND_LIST = new Intl.ListFormat('en-GB');

export function namesOf(state: WhammyState, players: readonly number[]): string {
  return AND_LIST.format(players.map((player) => nameOf(state, player)));
}

export function startBonus(state: WhammyState, context: WhammyContext): void {
  const finalists = leaders(state);
  state.referee.bonus = { finalists, done: [], givenBack: 0 };
  liftFreezes(state);
  announce(
    state,
    `A ${state.options.bonus === 'winner' ? 'bonus' : 'tie-break'} round for ${namesOf(state, finalists)}.`,
    context,
  );
  context.emit({ type: 'bonus.started' });
}

export function declareWinners(state: WhammyState, context: WhammyContext): void {
  const winners = leaders(state);
  settleBonus(state);
  const [first] = winners;
  state.winners = winners;
  if (winners.length > 0) state.landed = false;
  state.referee.nobodyWon = first === undefined;
  state.display.camera = 'scoreboard';
  liftFreezes(state);
  if (first === undefined) {
    context.emit({ type: 'game.lost' });
    return announce(state, 'Everyone is out, so nobody wins.', context);
  }
  for (const podium of winners.map((player) => playerAt(state, player)))
    podium.listShown = podium.prizes.length > 0 || listsCar(podium);
  const verb =
    winners.length > 1 ? 'share the win' : `wins with ${formatMoney(playerAt(state, first).score)}`;
  announce(state, `${namesOf(state, winners)} ${verb}.`, context);
  context.emit({ type: 'game.won', players: [...winners] });
}
