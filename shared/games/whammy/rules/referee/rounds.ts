import { formatMoney } from '../../../../kit/money';
import type { WhammyContext } from '../../events';
import { nameOf, playerAt, type Round, type WhammyState } from '../../state';
import { smartChoice } from '../added-whammies';
import { ALL_PLACES, loadBoard, lowestCash, putSlide, slideAt } from '../board';
import { listsCar } from '../car';
import { isWhammy, makeSlide } from '../slides';
import { halfOn, isTaken, retireKeySlides } from './holdings';
import { roundMemory } from './memory';
import { announce } from './step';
import { roundThreeOrder, stillIn } from './turns';

/** The top half goes back to the board, which then needs a slide for it. A car that was won stays won. */
function returnTopHalf(state: WhammyState, entering: boolean): void {
  for (const holder of entering ? [state.bank, ...state.players] : []) holder.keyTop &&= holder.keyBottom;
  const hasSlide = ALL_PLACES.some((place) => halfOn(slideAt(state, place)) === 'top');
  const place = hasSlide || isTaken(state, 'top') ? undefined : smartChoice(state, ALL_PLACES);
  if (place) putSlide(state, place, makeSlide('KEY-T', 0));
}

/** Makes a board that has just been loaded fit the variations. */
export function dressBoard(state: WhammyState, entering = false): void {
  const { mode, round, options } = state;
  if (mode !== 'referee') return;
  const whammies = round === 1 ? ALL_PLACES.filter((place) => isWhammy(slideAt(state, place))) : [];
  whammies.forEach((place, index) => {
    if (options.cleanStart) putSlide(state, place, lowestCash(state));
    else if (options.roundOneDoubles && index % 2 === 1)
      putSlide(state, place, makeSlide('DOUBLE WHAMMY', 0));
  });
  if (round === 3 && options.key === 'returns') returnTopHalf(state, entering);
  retireKeySlides(state);
}

/** Loads a round's board. The referee keeps up in manual mode too, so that it can take over at any time. */
export function enterRound(state: WhammyState, round: Round): void {
  const { referee, display } = state;
  const entering = round !== state.round;
  if (round === 3 && entering) {
    referee.order = roundThreeOrder(state);
    referee.roundTwoSpins = state.players.map(({ earned, passed }) => earned + passed);
  }
  Object.assign(referee, roundMemory());
  loadBoard(state, round);
  dressBoard(state, entering);
  display.spinColumns = round !== 1;
  if (round === 1) state.currentValue = state.settings.startingMoney;
  if (round === 3) state.buzzMode = false;
  if (round === 3) liftFreezes(state);
  state.winners = [];
  if (state.mode !== 'referee') return;

  state.live.dwell = null;
  liftFreezes(state);
  for (const player of state.players) Object.assign(player, { light: false, listShown: false });
  if (round === 3 && state.options.target !== null) {
    for (const player of state.players) Object.assign(player, { earned: 0, passed: 0 });
    display.spinColumns = false;
  }
}

function liftFreezes({ players }: WhammyState): void {
  for (const player of players) Object.assign(player, { frozen: false, blackedOut: false });
}

/** A race has no use for round 2's spins, unless a bonus round multiplies by them. */
export function roundAfter({ round, options }: WhammyState): Round {
  return round === 1 && (options.target === null || options.bonus !== 'none') ? 2 : 3;
}

/** Before anyone has played, the referee sets the table. */
export function openGame(state: WhammyState): void {
  for (const player of state.players) player.score = state.settings.startingMoney;
  dressBoard(state);
}

export function isUnplayed({ round, players, losses }: WhammyState): boolean {
  return round === 1 && losses.length === 0 && players.every(({ score }) => score === 0);
}

function richestOf(state: WhammyState, players: number[]): number[] {
  const most = Math.max(...players.map((player) => playerAt(state, player).score));
  return players.filter((player) => playerAt(state, player).score === most);
}

/** After a bonus round its players share the win, unless a corrected score has put another ahead. */
export function leaders(state: WhammyState): number[] {
  const richest = richestOf(state, stillIn(state));
  const finalists = state.options.bonus === 'winner' ? state.referee.bonus?.finalists : undefined;
  return finalists && richest.every((player) => finalists.includes(player)) ? [...finalists] : richest;
}

/** Whether the game is over, and was won on the scores and not by the host's word. */
export function resultIsByScores(state: WhammyState): boolean {
  const { winners, referee } = state;
  return (winners.length > 0 || referee.nobodyWon) && winners.join() === leaders(state).join();
}

export function bonusIsDue(state: WhammyState): boolean {
  const { length } = leaders(state);
  return (
    !state.referee.bonus && { none: false, winner: length > 0, 'tie-break': length > 1 }[state.options.bonus]
  );
}

export function namesOf(state: WhammyState, players: readonly number[]): string {
  return new Intl.ListFormat('en-GB').format(players.map((player) => nameOf(state, player)));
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
