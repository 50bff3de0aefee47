import { setTimer } from '../../../kit/clock';
import { common } from '../../../kit/common-words';
import { formatMoney } from '../../../kit/money';
import { leadersOf } from '../../../kit/results';
import { at } from '../../../lists';
import { refuse } from '../../../refusal';
import type { JottoContext } from '../events';
import { current, guessesLeft, type JottoState, plus } from '../state';
import { say } from '../words';
import { inCommon } from './clues';
import { SPIN_MS, WEDGE_COUNT, wedgeInWords, WORD_LENGTH } from './constants';
import { CRUISE_MS, LEG_MS } from './wheel-path';
import { answer, clearWord, dealWord } from './word';

/** In the hurry-up, once its value is fixed, a turn is one guess. */
function openTurn(state: JottoState): void {
  const fixed = state.hurry && state.value !== null && guessesLeft(state) > 0;
  state.phase = fixed ? 'guess' : 'choice';
  if (!fixed) state.value = null;
  state.live.typed = '';
}

export function passTurn(state: JottoState): void {
  state.turn = (state.turn % state.players.length) + 1;
  openTurn(state);
}

export function beginRound(state: JottoState, context: JottoContext): void {
  dealWord(state, context);
  state.turn = ((state.round - 1) % state.players.length) + 1;
  state.phase = 'choice';
  context.emit({ type: 'word.dealt' });
  context.describe(`Begin round ${state.round}`);
}

/** The player who goes to the bonus round, once the rounds are played and there is no tie. */
export function championOf({ players, round, options }: JottoState): number | undefined {
  const leaders = leadersOf(players);
  return round >= options.rounds && leaders.length === 1 ? leaders[0] : undefined;
}

export function leaveRound(state: JottoState, context: JottoContext): void {
  const champion = championOf(state);
  if (champion === undefined) {
    state.round++;
    return beginRound(state, context);
  }
  clearWord(state);
  state.bonus = true;
  state.turn = champion;
  state.phase = 'bonus-ready';
  state.news = common('wins', { name: current(state).name });
  context.emit({ type: 'bonus.started' });
  context.describe('On to the bonus round');
}

/** Until the bonus round begins, correcting a score can change who plays it. */
export function followScores(state: JottoState): void {
  if (state.phase !== 'bonus-ready') return;
  const champion = championOf(state);
  if (champion === undefined) Object.assign(state, { phase: 'round-over', bonus: false, news: say('level') });
  else
    Object.assign(state, {
      turn: champion,
      news: common('wins', { name: at(state.players, champion - 1).name }),
    });
}

export function winRound(state: JottoState, context: JottoContext): void {
  const player = current(state);
  const won = Math.max(player.pot, state.options.leastWin);
  player.score = plus(player.score, won);
  for (const each of state.players) each.pot = 0;
  state.solved = true;
  state.phase = 'round-over';
  state.value = null;
  state.news = say('banks', { name: player.name, amount: formatMoney(won) });
  state.live.typed = '';
  context.emit({ type: 'round.won', player: state.turn });
}

/** The wedge is drawn at once, so a spin that was cut off still ends where it would have. */
export function spin(state: JottoState, context: JottoContext): void {
  if (guessesLeft(state) === 0) refuse('The guesses are gone, so players can only solve.');
  state.target = context.random(WEDGE_COUNT);
  state.phase = 'spin';
  state.news = '';
  turnWheel(state, context);
}

export function turnWheel(state: JottoState, context: JottoContext): void {
  setTimer(state, 'wheel', SPIN_MS, context);
  setTimer(state, 'leg', CRUISE_MS, context);
  context.emit({ type: 'spin.started' });
  context.describe(`${current(state).name} spins`);
}

/** Schedules the wheel's next leg. Legs end at fixed times in the spin, however late this runs. */
export function nextLeg({ live: { timers } }: JottoState, { now }: JottoContext): void {
  const left = (timers.wheel ?? now) - now;
  if (timers.wheel !== undefined && left > LEG_MS)
    timers.leg = timers.wheel - (Math.ceil(left / LEG_MS) - 1) * LEG_MS;
}

export function stopWheel(state: JottoState, context: JottoContext): void {
  const player = current(state);
  const wedge = at(state.options.wheel, state.target);

  state.wedge = state.target;
  state.phase = 'choice';
  state.news = say('wedge', { wedge: wedgeInWords(wedge) });
  context.joinLastAction();
  context.describe(`The wheel stops on ${typeof wedge === 'number' ? formatMoney(wedge) : wedge}`);

  context.emit({ type: 'wheel.stopped', wedge, hurry: state.hurry });
  if (typeof wedge === 'number') {
    state.value = wedge;
    state.phase = 'guess';
    state.news = say('value', { amount: formatMoney(wedge) });
  } else if (state.hurry) {
    state.news = say('noCash');
  } else if (wedge === 'Extra Spin') {
    player.extraSpins++;
  } else {
    if (wedge === 'Bankrupt') player.pot = 0;

    if (player.extraSpins === 0) return passTurn(state);
    player.extraSpins--;
    state.news = say('wedgeSaved', { wedge: wedgeInWords(wedge) });
  }
}

export function guessForMoney(state: JottoState, word: string, context: JottoContext): void {
  const player = current(state);
  const unpaid =
    word !== state.secret &&
    !state.options.rearrangementsPay &&
    state.guesses.some((earlier) => inCommon(earlier.word, word) === WORD_LENGTH);
  const count = answer(state, word);
  const pay = unpaid ? 0 : count * (state.value ?? 0);
  player.pot = plus(player.pot, pay);
  if (word === state.secret) return winRound(state, context);
  if (count > 0)
    state.news = unpaid
      ? say('countUnpaid', { word, count })
      : say('countPaid', { word, count, amount: formatMoney(pay) });
  context.emit({ type: 'word.guessed', count });
  if (count === 0 || state.hurry) passTurn(state);
  else openTurn(state);
}

/** A wrong solve uses no guess, and earns no clue. */
export function solve(state: JottoState, word: string, context: JottoContext): void {
  if (word === state.secret) return winRound(state, context);
  state.news = say('notIt', { word });
  context.emit({ type: 'answer.wrong' });
  passTurn(state);
}

export function swapWord(state: JottoState, context: JottoContext): void {
  const old = state.secret;
  dealWord(state, context);
  state.phase = 'choice';
  state.news = say('swapped', { word: old });
  context.emit({ type: 'word.dealt' });
  context.describe('Swap the word');
}
