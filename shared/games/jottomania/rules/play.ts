import { playAgain } from '../../../engine/new-game';
import { startClock } from '../../../kit/clock';
import { refuse } from '../../../refusal';
import type { JottoContext } from '../events';
import { current, guessesLeft, isHalted, isTimed, type JottoState } from '../state';
import { beginTimed, guessTimed, lose, winTimed } from './timed';
import {
  beginRound,
  guessForMoney,
  leaveRound,
  solve,
  spin,
  swapWord,
  turnWheel,
  winRound,
} from './tournament';

export function enterWord(state: JottoState, text: string, context: JottoContext): void {
  if (!/^[a-z]{5}$/i.test(text.trim())) refuse('Type five letters, from A to Z.');
  const word = text.trim().toUpperCase();
  context.describe(`${current(state).name} ${state.phase === 'solve' ? 'solves with' : 'guesses'} ${word}`);
  state.live.typed = '';
  state.lastToTry = state.turn;
  if (state.phase === 'solve') solve(state, word, context);
  else if (isTimed(state)) guessTimed(state, word, context);
  else guessForMoney(state, word, context);
}

export function offerSolve(state: JottoState, context: JottoContext): void {
  state.phase = 'solve';
  state.news = '';
  context.describe(`${current(state).name} will solve`);
}

/** What Enter does. */
export function goOn(state: JottoState, context: JottoContext): void {
  switch (state.phase) {
    case 'ready':
    case 'bonus-ready':
      return isTimed(state) ? beginTimed(state, context) : beginRound(state, context);
    case 'choice':
      return guessesLeft(state) > 0 ? spin(state, context) : offerSolve(state, context);
    case 'spin':
      return isHalted(state) ? turnWheel(state, context) : refuse('Wait for the wheel to stop.');
    case 'guess':
    case 'solve':
      if (!isHalted(state)) return enterWord(state, state.live.typed, context);
      context.describe('Start the clock');
      return startClock(state, context);
    case 'swap':
      return swapWord(state, context);
    case 'round-over':
      return leaveRound(state, context);
    case 'over':
      return playAgain(state, context);
  }
}

/** What Esc does. */
export function backOut(state: JottoState, context: JottoContext): void {
  const { phase, mode } = state;
  if (state.bonus) refuse("The bonus round's word can't be swapped.");
  if (mode === 'solo' && phase === 'guess') {
    context.describe('Give up');
    return lose(state, context, 'Given up');
  }
  if (phase !== 'choice' && phase !== 'solve' && phase !== 'swap')
    refuse(mode === 'solo' ? 'No word is in play.' : 'The word is swapped at the choice to spin or solve.');
  state.phase = phase === 'choice' ? 'swap' : 'choice';
  state.news = '';
  state.live.typed = '';
  context.describe(phase === 'choice' ? 'Ask to swap the word' : 'Back to spin or solve');
}

/** Awards the word to the last player who tried, when they said it right but it was typed wrong or late. */
export function overrule(state: JottoState, context: JottoContext): void {
  if (state.lastToTry === null || state.solved || state.phase === 'spin')
    refuse('There is no wrong try to overrule just now.');
  state.turn = state.lastToTry;
  context.describe(`Rule that ${current(state).name} solved it`);
  if (isTimed(state)) winTimed(state, context);
  else winRound(state, context);
}
