import type { Moment } from '../../show/game';
import { refuse } from '../../show/refusal';
import { current, guessesLeft, isHalted, isTimed, type JottoState } from './state';
import { beginTimed, guessTimed, lose, startClock, winTimed } from './timed';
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

export function enterWord(state: JottoState, text: string, moment: Moment): void {
  if (!/^[a-z]{5}$/i.test(text.trim())) refuse('Type five letters, from A to Z.');
  const word = text.trim().toUpperCase();
  moment.describe(`${current(state).name} ${state.phase === 'solve' ? 'solves with' : 'guesses'} ${word}`);
  state.live.typed = '';
  state.lastToTry = state.turn;
  if (state.phase === 'solve') solve(state, word, moment);
  else if (isTimed(state)) guessTimed(state, word, moment);
  else guessForMoney(state, word, moment);
}

export function offerSolve(state: JottoState, moment: Moment): void {
  state.phase = 'solve';
  state.news = '';
  moment.describe(`${current(state).name} will solve`);
}

/** What Enter does. */
export function goOn(state: JottoState, moment: Moment): void {
  switch (state.phase) {
    case 'ready':
    case 'bonus-ready':
      return isTimed(state) ? beginTimed(state, moment) : beginRound(state, moment);
    case 'choice':
      return guessesLeft(state) > 0 ? spin(state, moment) : offerSolve(state, moment);
    case 'spin':
      return isHalted(state) ? turnWheel(state, moment) : refuse('Wait for the wheel to stop.');
    case 'guess':
    case 'solve':
      if (!isHalted(state)) return enterWord(state, state.live.typed, moment);
      moment.describe('Start the clock');
      return startClock(state, moment);
    case 'swap':
      return swapWord(state, moment);
    case 'round-over':
      return leaveRound(state, moment);
    case 'over': {
      const setup = { names: state.players.map(({ name }) => name) };
      return moment.request({ id: 'show.new', args: { confirm: true, mode: state.mode, setup } });
    }
  }
}

/** What Esc does. */
export function backOut(state: JottoState, moment: Moment): void {
  const { phase, mode } = state;
  if (state.bonus) refuse("The bonus round's word can't be swapped.");
  if (mode === 'solo' && phase === 'guess') {
    moment.describe('Give up');
    return lose(state, moment, 'Given up');
  }
  if (phase !== 'choice' && phase !== 'solve' && phase !== 'swap')
    refuse(mode === 'solo' ? 'No word is in play.' : 'The word is swapped at the choice to spin or solve.');
  state.phase = phase === 'choice' ? 'swap' : 'choice';
  state.news = '';
  state.live.typed = '';
  moment.describe(phase === 'choice' ? 'Ask to swap the word' : 'Back to spin or solve');
}

/** For a word that was said right, but typed wrong or late. */
export function overrule(state: JottoState, moment: Moment): void {
  if (state.lastToTry === null || state.solved || state.phase === 'spin')
    refuse('There is no wrong try to overrule just now.');
  state.turn = state.lastToTry;
  moment.describe(`Rule that ${current(state).name} solved it`);
  if (isTimed(state)) winTimed(state, moment);
  else winRound(state, moment);
}
