import { range } from '../../../lists';
import { TOURNAMENT_SLOTS, type Material } from '../schemas';
import type { WhammyState } from '../state';
import { dealAllPrizes, loadBoard } from './board';

/** Brings loaded files into a show. Scores are never touched. */
export function applyMaterial(
  state: WhammyState,
  { boards, prizes, settings, names, tournament }: Material,
): void {
  const before = { ...state.settings };
  Object.assign(state.settings, settings);
  // Amounts that play hasn't moved yet follow their new defaults.
  if (state.bank.value === before.bigBank) state.bank.value = state.settings.bigBank;
  if (!state.landed && state.currentValue === before.startingMoney)
    state.currentValue = state.settings.startingMoney;

  state.players.forEach((player, index) => (player.name = names?.[index] ?? player.name));
  if (tournament) state.tournament = range(TOURNAMENT_SLOTS).map((index) => tournament[index] ?? null);

  Object.assign(state.boards, boards);
  if (prizes) state.prizeFiles = prizes;
  if (boards?.[state.round]) loadBoard(state, state.round);
  else if (prizes) dealAllPrizes(state);
}
