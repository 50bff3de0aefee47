import type { CallsOf } from '../../engine/command';
import { formatMoney } from '../../kit/money';
import type { Step } from '../../kit/step';
import type { COMMANDS } from './commands';
import { WORD_LENGTH } from './rules/constants';
import { championOf } from './rules/tournament';
import { current, guessesLeft, isHalted, isTimed, type JottoState } from './state';

type JottoStep = Step<CallsOf<typeof COMMANDS>>;
type JottoChoice = JottoStep['choices'][number];
type Terms = Pick<JottoStep, 'headline' | 'help' | 'choices' | 'buttons' | 'entry' | 'moving'>;

const PASS: JottoChoice = { label: 'Pass the turn on', call: { id: 'turn.pass' }, aside: true };

const next = (label: string): JottoChoice => ({ label, call: { id: 'game.next' }, role: 'obvious' });
const leave = (label: string): JottoChoice => ({ label, call: { id: 'word.leave' } });
const entry = (label: string): JottoStep['entry'] => ({ label, length: WORD_LENGTH, command: 'word.enter' });

function guessTerms(state: JottoState, name: string): Terms {
  const giveUp = state.mode === 'solo' ? [leave('Give up')] : [];
  if (isHalted(state))
    return {
      headline: 'The clock is stopped',
      help: 'Enter, or the next letter, starts it again.',
      choices: [next('Start the clock'), ...giveUp],
    };

  const stake = isTimed(state)
    ? 'The clock is running.'
    : `Each letter in common pays ${formatMoney(state.value ?? 0)}.`;
  const other: JottoChoice = isTimed(state)
    ? { label: 'Stop the clock', call: { id: 'clock.pause' }, role: 'stop', aside: true }
    : PASS;
  return {
    headline: `${name} — ${state.hurry ? 'one guess' : 'your guess'}`,
    help: `Type any five letters. ${stake}`,
    choices: [next('Guess'), ...giveUp, other],
    entry: entry('Guess'),
  };
}

/** Solving takes a tap first, so that a guess that is sent twice can't be taken for a solve. */
function choiceTerms(state: JottoState, name: string): Terms {
  const solve: JottoChoice = { label: 'Solve', call: { id: 'word.solve' }, open: true };
  if (guessesLeft(state) === 0)
    return {
      headline: `${name} — solve it`,
      help: 'The guesses are gone, so players can only solve.',
      choices: [{ ...solve, role: 'obvious' }, leave('Swap the word'), PASS],
    };

  return {
    headline: `${name} — ${state.hurry ? 'spin for the hurry-up' : 'spin or solve'}`,
    help: state.hurry
      ? 'It takes a wedge with cash to fix the value.'
      : 'A spin earns a guess. A wrong solve passes the turn.',
    choices: [
      { label: 'Spin', call: { id: 'wheel.spin' }, open: true, role: 'obvious' },
      solve,
      { label: 'Hurry-up', call: { id: 'wheel.hurry' } },
      leave('Swap the word'),
      PASS,
    ],
    buttons: [{ player: state.turn, kind: 'act', label: 'SPIN', call: { id: 'wheel.spin' } }],
  };
}

function roundOverTerms(state: JottoState): Terms {
  const help = 'Only the solver banks the money.';
  if (championOf(state) !== undefined)
    return { headline: 'Next: the bonus round', help, choices: [next('Bonus round')] };
  if (state.round >= state.options.rounds)
    return { headline: 'A tie: one more word', help, choices: [next('Tie-break')] };
  return { headline: `Next: round ${state.round + 1}`, help, choices: [next('Next round')] };
}

function termsOf(state: JottoState): Terms {
  const { name } = current(state);
  const { bonusPrize, bonusSeconds } = state.options;

  switch (state.phase) {
    case 'ready':
      return {
        headline: 'Find the five-letter word',
        help: `${name} is first. Names and rules are under New show.`,
        choices: [next('Begin')],
      };
    case 'choice':
      return choiceTerms(state, name);
    case 'spin':
      return isHalted(state)
        ? {
            headline: `${name} — the spin was cut off`,
            help: 'It will end where it would have.',
            choices: [next('Finish the spin')],
          }
        : {
            headline: `${name} spins${state.hurry ? ' for the hurry-up' : ''}`,
            help: 'The wheel stops by itself.',
            choices: [],
            moving: true,
          };
    case 'guess':
      return guessTerms(state, name);
    case 'solve':
      return {
        headline: `${name} — what is the word?`,
        help: 'Type the word. It must be exact.',
        choices: [next('Solve'), { ...leave('Go back'), open: true }, PASS],
        entry: entry('Solve'),
      };
    case 'swap':
      return {
        headline: 'Does everyone want a new word?',
        help: "The guesses are cleared. The round's money stays.",
        choices: [next('All agree'), leave('Keep this word')],
      };
    case 'round-over':
      return roundOverTerms(state);
    case 'bonus-ready':
      return {
        headline: `One word, ${bonusSeconds} seconds, ${formatMoney(bonusPrize)}`,
        help: `${name} plays alone.`,
        choices: [next('Start the clock')],
      };
    case 'over':
      return {
        headline: state.solved ? `Well played, ${name}` : `The word was ${state.secret}`,
        help: 'The game is over.',
        choices: [next('Play again')],
      };
  }
}

export function stepOf(state: JottoState): JottoStep {
  const { phase, round, guesses, news } = state;
  return {
    kind: phase === 'guess' && isTimed(state) ? 'timed' : phase,
    player: phase === 'ready' || phase === 'round-over' || phase === 'over' ? null : state.turn,
    about: [round, guesses.length, isHalted(state)],
    news,
    ...termsOf(state),
  };
}
