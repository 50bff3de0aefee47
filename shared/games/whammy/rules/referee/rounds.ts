import type { WhammyState } from '../../state';
import { smartChoice } from '../added-whammies';
import { ALL_PLACES, loadBoard, lowestCash, putSlide, slideAt } from '../board';
import { boardOf, HIGH_BOARD, isFirstRound, kindOf, roundOf, targetOf } from '../rounds';
import { isWhammy, makeSlide } from '../slides';
import { leaveBonusGame } from './bonus-game';
import { halfOn, isTaken, retireSpentSlides } from './holdings';
import { roundMemory } from './memory';
import { fixOrder, playsForSpins } from './turns';

/** Returns the key's top half to the board, adding a slide for it if needed. A player who has won the car keeps it. */
function returnTopHalf(state: WhammyState, entering: boolean): void {
  for (const holder of entering ? [state.bank, ...state.players] : []) holder.keyTop &&= holder.keyBottom;
  const hasSlide = ALL_PLACES.some((place) => halfOn(slideAt(state, place)) === 'top');
  const place = hasSlide || isTaken(state, 'top') ? undefined : smartChoice(state, ALL_PLACES);
  if (place) putSlide(state, place, makeSlide('KEY-T', 0));
}

/** Adjusts a newly loaded board for the rule variations in the options. */
export function dressBoard(state: WhammyState, entering = false): void {
  const { mode, options } = state;
  if (mode !== 'referee') return;
  const whammies =
    kindOf(state) === 'turns' ? ALL_PLACES.filter((place) => isWhammy(slideAt(state, place))) : [];
  whammies.forEach((place, index) => {
    if (options.cleanStart) putSlide(state, place, lowestCash(state));
    else if (options.roundOneDoubles && index % 2 === 1)
      putSlide(state, place, makeSlide('DOUBLE WHAMMY', 0));
  });
  if (!state.bonusGame && boardOf(roundOf(state)) === HIGH_BOARD && options.key === 'returns')
    returnTopHalf(state, entering);
  retireSpentSlides(state);
}

/** Loads a round's board. The referee keeps up in manual mode too, so that it can take over at any time. */
export function enterRound(state: WhammyState, round: number): void {
  const { referee, display } = state;
  const entering = round !== state.round;
  // Leftover spins expire. The last player still in may have stopped without using them all.
  const spinsLapse = entering && playsForSpins(state) && round > state.round;
  leaveBonusGame(state);
  state.round = round;
  const kind = kindOf(state);
  if (kind === 'both' || (kind === 'spins' && entering)) referee.order = [];
  if (kind === 'spins') fixOrder(state);
  Object.assign(referee, roundMemory());
  loadBoard(state);
  dressBoard(state, entering);
  display.spinColumns = kind !== 'turns';
  if (isFirstRound(state)) state.currentValue = state.settings.startingMoney;
  if (kind === 'spins') state.buzzMode = false;
  if (kind === 'spins' || kind === 'both') liftFreezes(state);
  state.winners = [];
  if (state.mode !== 'referee') return;

  state.live.dwell = null;
  liftFreezes(state);
  for (const player of state.players) Object.assign(player, { light: false, listShown: false });
  if (spinsLapse || targetOf(state) !== null)
    for (const player of state.players) Object.assign(player, { earned: 0, passed: 0 });
  if (targetOf(state) !== null) display.spinColumns = false;
}

export function enterFirstRound(state: WhammyState): void {
  loadBoard(state);
  if (kindOf(state) === 'both') state.referee.order = [];
  state.display.spinColumns = kindOf(state) !== 'turns' && targetOf(state) === null;
}

export function liftFreezes({ players }: WhammyState): void {
  for (const player of players) Object.assign(player, { frozen: false, blackedOut: false });
}

/** Gives everyone the starting money and prepares the board, before anyone has played. */
export function openGame(state: WhammyState): void {
  for (const player of state.players) player.score = state.settings.startingMoney;
  dressBoard(state);
}

export function isUnplayed(state: WhammyState): boolean {
  return isFirstRound(state) && state.losses.length === 0 && state.players.every(({ score }) => score === 0);
}
