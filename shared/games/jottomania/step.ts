import { formatMoney } from '../../kit/money';
import { current, guessesLeft, isHalted, isTimed, type JottoState } from './state';
import { championOf } from './rules/tournament';

/** Where the game stands, in words. */
export interface Step {
  /** Whose turn and what next, for everyone. */
  call: string;
  /** For the host. */
  help: string;
  /** What Enter and Esc will do. */
  enter: string;
  escape?: string;
}

function guessStep(state: JottoState, name: string): Step {
  const escape = state.mode === 'solo' ? 'Give up' : undefined;
  if (isHalted(state))
    return {
      call: 'The clock is stopped',
      help: 'Enter, or the next letter, starts it again.',
      enter: 'Start the clock',
      escape,
    };
  const stake = isTimed(state)
    ? 'The clock is running.'
    : `Each letter in common pays ${formatMoney(state.value ?? 0)}.`;
  return {
    call: `${name} — ${state.hurry ? 'one guess' : 'your guess'}`,
    help: `Type any five letters. ${stake}`,
    enter: 'Guess',
    escape,
  };
}

function choiceStep(state: JottoState, name: string): Step {
  const escape = 'Swap the word';
  if (guessesLeft(state) === 0)
    return {
      call: `${name} — solve it`,
      help: 'The guesses are gone, so players can only solve.',
      enter: 'Solve',
      escape,
    };
  if (state.hurry)
    return {
      call: `${name} — spin for the hurry-up`,
      help: 'It takes a wedge with cash to fix the value.',
      enter: 'Spin',
      escape,
    };
  return {
    call: `${name} — spin or solve`,
    help: 'A spin earns a guess. A wrong solve passes the turn.',
    enter: 'Spin',
    escape,
  };
}

function roundOverStep(state: JottoState): Step {
  const help = 'Only the solver banks the money.';
  if (championOf(state) !== undefined) return { call: 'Next: the bonus round', help, enter: 'Bonus round' };
  if (state.round >= state.options.rounds) return { call: 'A tie: one more word', help, enter: 'Tie-break' };
  return { call: `Next: round ${state.round + 1}`, help, enter: 'Next round' };
}

export function stepOf(state: JottoState): Step {
  const { name } = current(state);
  const { bonusPrize, bonusSeconds } = state.options;
  switch (state.phase) {
    case 'ready':
      return {
        call: 'Find the five-letter word',
        help: `${name} is first. Names and rules are under New show.`,
        enter: 'Begin',
      };
    case 'choice':
      return choiceStep(state, name);
    case 'spin':
      return isHalted(state)
        ? {
            call: `${name} — the spin was cut off`,
            help: 'It will end where it would have.',
            enter: 'Finish the spin',
          }
        : {
            call: `${name} spins${state.hurry ? ' for the hurry-up' : ''}`,
            help: 'The wheel stops by itself.',
            enter: 'Spinning…',
          };
    case 'guess':
      return guessStep(state, name);
    case 'solve':
      return {
        call: `${name} — what is the word?`,
        help: 'Type the word. It must be exact.',
        enter: 'Solve',
        escape: 'Go back',
      };
    case 'swap':
      return {
        call: 'Does everyone want a new word?',
        help: "The guesses are cleared. The round's money stays.",
        enter: 'All agree',
        escape: 'Keep this word',
      };
    case 'round-over':
      return roundOverStep(state);
    case 'bonus-ready':
      return {
        call: `One word, ${bonusSeconds} seconds, ${formatMoney(bonusPrize)}`,
        help: `${name} plays alone.`,
        enter: 'Start the clock',
      };
    case 'over':
      return {
        call: state.solved ? `Well played, ${name}` : `The word was ${state.secret}`,
        help: 'The game is over.',
        enter: 'Play again',
      };
  }
}
