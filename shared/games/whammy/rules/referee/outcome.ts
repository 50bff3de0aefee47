import { setTimer } from '../../../../kit/clock';
import { formatMoney, plural } from '../../../../kit/money';
import type { WhammyContext } from '../../events';
import { nameOf, playerAt, type WhammyState } from '../../state';
import {
  ALL_PLACES,
  copyOfSlide,
  dealPrize,
  describeSlide,
  litPlace,
  litSlide,
  type Place,
  pointAt,
  putSlide,
  restock,
  shownIn,
  slideAt,
  SQUARE_NUMBERS,
} from '../board';
import { capped, scoreByLitSlide } from '../money';
import { villainOf } from '../shows';
import { extraOn, isWhammy, isWonOnce, makeSlide, prizeName, spinsOf, type Slide } from '../slides';
import { announceHit } from '../spin';
import { leftOf } from '../stock';
import { noteSpin, noteWhammy } from './feats';
import {
  halfOn,
  isSpent,
  playWhammy,
  retireSpentSlides,
  sufferWhammy,
  winBank,
  winKeyHalf,
} from './holdings';
import type { SpinInPlay } from './memory';
import { drawQuestion } from './quiz';
import { announce } from './step';
import { endTurn, fixOrder, playsForSpins } from './turns';

/** How long the centre circle shows a slide that was hit. */
export const DWELL_MS = 2800;

function dwellOn(state: WhammyState, context: WhammyContext): void {
  state.live.dwell = copyOfSlide(litSlide(state));
  setTimer(state, 'dwell', DWELL_MS, context);
}

function wait(state: WhammyState, play: SpinInPlay, awaits: SpinInPlay['awaits']): void {
  state.referee.play = { ...play, awaits };
}

export function spinAgain(state: WhammyState, play: SpinInPlay, why: string, context: WhammyContext): void {
  announce(state, `${why} ${nameOf(state, play.player)} gets a free spin.`.trim(), context);
  wait(state, play, 'free-spin');
}

export function collect(
  state: WhammyState,
  player: number,
  amount: number,
  what: string,
  context: WhammyContext,
): void {
  const podium = playerAt(state, player);
  podium.score = capped(podium.score + amount);
  announce(state, `${podium.name} collects ${what}.`, context);
  endTurn(state, player);
}

export function payCash(state: WhammyState, play: SpinInPlay, value: number, context: WhammyContext): void {
  const won = capped(value * play.times);
  if (state.referee.bonus && state.options.giveBack && play.times > 1) {
    announce(state, `${formatMoney(value)} × ${play.times} is ${formatMoney(won)}.`, context);
    return wait(state, { ...play, won }, 'keep');
  }
  collect(
    state,
    play.player,
    won,
    `${formatMoney(won)}${play.times > 1 ? ` (${formatMoney(value)} × ${play.times})` : ''}`,
    context,
  );
}

function payCashAndSpin(state: WhammyState, play: SpinInPlay, value: number, context: WhammyContext): void {
  const won = capped(value * play.times);
  collect(state, play.player, won, `${formatMoney(won)} and a spin`, context);
  giveSpin(state, play.player);
}

function giveSpin(state: WhammyState, player: number): void {
  if (playsForSpins(state)) playerAt(state, player).earned += 1;
  else state.referee.seat = player;
}

function hitScoreSlide(
  state: WhammyState,
  { player }: SpinInPlay,
  score: number,
  context: WhammyContext,
): void {
  const slide = litSlide(state);
  const podium = playerAt(state, player);
  podium.score = capped(score);
  announce(
    state,
    `${describeSlide(slide)}: ${podium.name} has ${formatMoney(podium.score)}${extraOn(slide) ? ', and a spin' : ''}.`,
    context,
  );
  endTurn(state, player);
  if (extraOn(slide)) giveSpin(state, player);
  if (isWonOnce(slide.kind)) putSlide(state, litPlace(state), makeSlide('PRIZE', 0));
}

function payPrize(state: WhammyState, play: SpinInPlay, place: Place, context: WhammyContext): void {
  const { prize, value } = slideAt(state, place);
  if (!prize || state.referee.bonus) return payCash(state, play, value, context);
  const copies = Math.min(play.times, leftOf(state, prize));
  if (copies <= 0) {
    restock(state);
    return spinAgain(state, play, `${prizeName(prize)} has run out.`, context);
  }
  for (let copy = 0; copy < copies; copy++) playerAt(state, play.player).prizes.push({ ...prize });
  const won = capped(value * copies);
  context.emit({
    type: 'prize.won',
    player: play.player,
    prize: { ...prize, lines: [...prize.lines], value: won },
  });
  collect(
    state,
    play.player,
    won,
    `${prizeName(prize)}${copies > 1 ? ' twice' : ''}${won > 0 ? `, worth ${formatMoney(won)}` : ''}`,
    context,
  );
  dealPrize(state, place);
  restock(state);
}

export function pickPrize(state: WhammyState, play: SpinInPlay, place: Place, context: WhammyContext): void {
  pointAt(state, place.square);
  state.display.prizesLit = false;
  announceHit(state, context);
  dwellOn(state, context);
  payPrize(state, play, place, context);
}

export function prizesShowing(state: WhammyState): Place[] {
  return SQUARE_NUMBERS.map((square) => shownIn(state, square)).filter(
    (place) => slideAt(state, place).kind === 'prize',
  );
}

function hitWhammy(
  state: WhammyState,
  { player }: SpinInPlay,
  double: boolean,
  context: WhammyContext,
): void {
  if (state.referee.bonus) {
    announce(state, `A ${villainOf(state)} ends ${nameOf(state, player)}'s bonus round.`, context);
    playWhammy(double, 0, player, context);
  } else {
    sufferWhammy(state, player, double, context);
    noteWhammy(state, player);
  }
  endTurn(state, player);
}

function hitCash(state: WhammyState, play: SpinInPlay, slide: Slide, context: WhammyContext): void {
  const extra = state.referee.bonus ? undefined : extraOn(slide);
  if (extra === 'plus-spin') payCashAndSpin(state, play, slide.value, context);
  else if (extra === 'or-spin' || (extra && playerAt(state, play.player).whammies > 0))
    wait(state, play, 'offer');
  else payCash(state, play, slide.value, context);
}

function hitBank(state: WhammyState, play: SpinInPlay, context: WhammyContext): void {
  if (state.options.bankQuestion) {
    wait(state, play, 'bank');
    return drawQuestion(state, context);
  }
  winBank(state, play.player, context);
  endTurn(state, play.player);
}

/** Does what the lit slide says, or waits for the decision that it asks for. */
function resolve(state: WhammyState, play: SpinInPlay, context: WhammyContext): void {
  const { player } = play;
  // A key half that the host gave out by hand can no longer be won from the board.
  if (isSpent(state, litSlide(state))) retireSpentSlides(state);
  const slide = litSlide(state);
  const half = halfOn(slide);
  const spins = spinsOf(slide);
  dwellOn(state, context);
  context.describe(`${nameOf(state, player)} hits ${describeSlide(slide)}`);

  if (isWhammy(slide)) return hitWhammy(state, play, slide.kind === 'double-whammy', context);
  if (slide.kind === 'cash' || slide.kind === 'custom') return hitCash(state, play, slide, context);
  if (slide.kind === 'move') return wait(state, play, 'move');
  if (slide.kind === 'prize') return payPrize(state, play, litPlace(state), context);
  if (slide.kind === 'pick-a-prize') {
    if (prizesShowing(state).length === 0) {
      const anywhere = ALL_PLACES.some((place) => slideAt(state, place).kind === 'prize');
      return spinAgain(state, play, `No prize is ${anywhere ? 'showing' : 'on this board'}.`, context);
    }
    state.display.prizesLit = true;
    return wait(state, play, 'prize');
  }
  if (state.referee.bonus) return spinAgain(state, play, 'That slide has no amount.', context);
  if (slide.kind === 'big-bank') return hitBank(state, play, context);
  const score = scoreByLitSlide(state, player);
  if (score !== undefined) return hitScoreSlide(state, play, score, context);
  if (half) winKeyHalf(state, player, half, context);
  if (spins !== undefined) {
    playerAt(state, player).earned += spins * play.times;
    announce(state, `${nameOf(state, player)} earns ${plural(spins * play.times, 'spin')}.`, context);
  }
  endTurn(state, player);
}

export function followMove(
  state: WhammyState,
  play: SpinInPlay,
  square: number,
  context: WhammyContext,
): void {
  if (play.path.includes(square)) return spinAgain(state, play, 'The moves go round in a loop.', context);
  pointAt(state, square);
  announceHit(state, context);
  resolve(state, { ...play, path: [...play.path, square] }, context);
}

/** Applies the lit slide to this player. */
export function resolveLit(state: WhammyState, player: number, times: number, context: WhammyContext): void {
  state.display.prizesLit = false;
  resolve(state, { player, times, awaits: 'move', path: [state.pointer], won: 0 }, context);
}

/** Uses up the spin that has just stopped, and applies its outcome to the player. */
export function playOutStop(
  state: WhammyState,
  player: number,
  double: boolean,
  context: WhammyContext,
): void {
  const { referee } = state;
  const podium = playerAt(state, player);
  const free = referee.play?.awaits === 'free-spin' ? referee.play : undefined;
  fixOrder(state);
  noteSpin(state, player);
  if (!free && playsForSpins(state) && podium.passed + podium.earned > 0)
    podium[podium.passed > 0 ? 'passed' : 'earned'] -= 1;
  if (double) referee.doublesPlayed.push(player);
  resolveLit(state, player, free?.times ?? (double ? 2 : bonusMultiplier(state, player)), context);
}

/** The multiplier for a player's bonus spin. It is 1 outside a bonus round. */
export function bonusMultiplier({ referee: { bonus, roundTwoSpins } }: WhammyState, player: number): number {
  return bonus ? Math.max(1, (roundTwoSpins[player - 1] ?? 0) - bonus.givenBack) : 1;
}
