import { range } from 'es-toolkit';
import type { WhammyState } from '../state';
import { dealAllPrizes, loadBoard } from './board';
import { TOURNAMENT_SLOTS } from './counts';
import { dressBoard } from './referee/rounds';
import { boardOf, isFirstRound, roundOf } from './rounds';
import type { Material } from './schemas';

/** Brings loaded files into a show. Scores that have been played for are never touched. */
export function applyMaterial(
  state: WhammyState,
  { boards, prizes, questions, settings, names, tournament }: Material,
): void {
  const before = { ...state.settings };
  Object.assign(state.settings, settings);
  // Amounts that play hasn't moved yet follow their new defaults.
  if (state.bank.value === before.bigBank) state.bank.value = state.settings.bigBank;
  if (!state.landed && state.currentValue === before.startingMoney)
    state.currentValue = state.settings.startingMoney;

  const unplayed = state.mode === 'referee' && isFirstRound(state) && !state.landed;
  for (const player of unplayed ? state.players : [])
    if (player.score === before.startingMoney) player.score = state.settings.startingMoney;

  if (questions !== undefined) state.questionBank = questions;
  state.players.forEach((player, index) => (player.name = names?.[index] ?? player.name));
  if (tournament) state.tournament = range(TOURNAMENT_SLOTS).map((index) => tournament[index] ?? null);

  Object.assign(state.boards, boards);
  if (prizes) state.prizeFiles = prizes;
  if (!state.bonusGame && boards?.[boardOf(roundOf(state))]) {
    loadBoard(state);
    dressBoard(state);
  } else if (prizes) {
    dealAllPrizes(state);
  }
}
