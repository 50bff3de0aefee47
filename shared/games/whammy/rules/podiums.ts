import { isClockRunning, resetClock, restartClock } from '../../../kit/clock';
import { plural } from '../../../kit/money';
import { refuse } from '../../../refusal';
import type { WhammyContext } from '../events';
import { nameOf, playerAt, playersIn, type WhammyState } from '../state';
import { USUAL_WHAMMIES } from './counts';
import { villainsIn } from './shows';

export function buzzMs({ options }: WhammyState): number {
  return options.buzzSeconds * 1000;
}

/** The opponents still in the game who have the most money: several if they are tied. */
export function richestOpponents(state: WhammyState, player: number): number[] {
  const opponents = playersIn(state).filter((other) => other !== player && !playerAt(state, other).out);
  const most = Math.max(...opponents.map((other) => playerAt(state, other).score));
  return opponents.filter((other) => playerAt(state, other).score === most);
}

export function passSpins(state: WhammyState, player: number, context: WhammyContext, chosen?: number): void {
  const passer = playerAt(state, player);
  if (passer.passed > 0) refuse(`${passer.name} holds passed spins, which must be played first.`);
  if (passer.earned === 0) refuse(`${passer.name} has no earned spins to pass.`);
  const [receiver, tiedWith] = chosen === undefined ? richestOpponents(state, player) : [chosen];
  if (receiver === undefined) refuse('No opponent is left in the game.');
  if (tiedWith !== undefined) {
    refuse(`${nameOf(state, receiver)} and ${nameOf(state, tiedWith)} are tied. Move the spins by hand.`);
  }
  context.describe(`${passer.name} passes ${plural(passer.earned, 'spin')} to ${nameOf(state, receiver)}`);
  context.emit({ type: 'spins.passed', player });
  playerAt(state, receiver).passed += passer.earned;
  passer.earned = 0;
}

export function earnPassedSpins(state: WhammyState, player: number): void {
  const podium = playerAt(state, player);
  podium.earned += podium.passed;
  podium.passed = 0;
}

export function whammyLimit({ options, bonusGame }: WhammyState): number {
  return bonusGame?.kept ? USUAL_WHAMMIES : options.whammiesOut;
}

export function addMarker(state: WhammyState, player: number, context: WhammyContext): void {
  const podium = playerAt(state, player);
  if (podium.whammies >= whammyLimit(state))
    refuse(`${podium.name} has ${countOfWhammies(state, podium.whammies)} already.`);
  podium.whammies += 1;
  context.emit({ type: 'marker.added', player });
}

export function lightUp(state: WhammyState, player: number, context: WhammyContext): void {
  const first = state.players.find(({ light, out }) => light && !out);
  const podium = playerAt(state, player);
  if (podium.light) return;
  if (state.buzzMode && first)
    refuse(`Too late: ${first.name} buzzed first, so ${podium.name} is locked out.`);
  podium.light = true;
  if (state.buzzMode || isClockRunning(state)) context.emit({ type: 'buzz', player });
  resetClock(state);
}

export function startBuzzClock(state: WhammyState, context: WhammyContext): void {
  restartClock(state, context);
  context.describe(`Start the ${state.options.buzzSeconds}-second clock`);
  context.emit({ type: 'clock.started' });
}

export function countOfWhammies(state: WhammyState, count: number): string {
  return `${count} ${villainsIn(state, count)}`;
}

export function spinsHeld(state: WhammyState, player: number): number {
  const { earned, passed } = playerAt(state, player);
  return earned + passed;
}
