import type { CallsOf } from '../../engine/command';
import { common } from '../../kit/common-words';
import { formatMoney } from '../../kit/money';
import type { Step } from '../../kit/step';
import { headlined } from '../../kit/words';
import type { COMMANDS } from './commands';
import { WORD_LENGTH } from './rules/constants';
import { championOf } from './rules/tournament';
import { current, guessesLeft, isHalted, isTimed, type JottoState } from './state';
import { say } from './words';

type JottoStep = Step<CallsOf<typeof COMMANDS>>;
type JottoChoice = JottoStep['choices'][number];
type Terms = Pick<JottoStep, 'headline' | 'said' | 'help' | 'choices' | 'buttons' | 'entry' | 'moving'>;

const PASS: JottoChoice = { label: 'Pass the turn on', call: { id: 'turn.pass' }, aside: true };

const next = (label: string): JottoChoice => ({ label, call: { id: 'game.next' }, role: 'obvious' });
const leave = (label: string): JottoChoice => ({ label, call: { id: 'word.leave' } });
const entry = (words: 'guess' | 'solve'): JottoStep['entry'] => ({
  label: say(words),
  length: WORD_LENGTH,
  command: 'word.enter',
});

function guessTerms(state: JottoState, name: string): Terms {
  const giveUp = state.mode === 'solo' ? [leave('Give up')] : [];
  if (isHalted(state))
    return {
      ...headlined(common.both('clockStopped')),
      help: 'The next letter starts it again, too.',
      choices: [next('Start the clock'), ...giveUp],
    };

  const stake = isTimed(state)
    ? 'The clock is running.'
    : `Each letter in common pays ${formatMoney(state.value ?? 0)}.`;
  const other: JottoChoice = isTimed(state)
    ? { label: 'Stop the clock', call: { id: 'clock.pause' }, role: 'stop', aside: true }
    : PASS;
  return {
    ...headlined(say.both(state.hurry ? 'oneGuess' : 'yourGuess', { name })),
    help: `Type any five letters. ${stake}`,
    choices: [next('Guess'), ...giveUp, other],
    entry: entry('guess'),
  };
}

/** Solving takes a tap first, so that a guess that is sent twice can't be taken for a solve. */
function choiceTerms(state: JottoState, name: string): Terms {
  const solve: JottoChoice = { ...say.both('solve'), deed: 'solve', call: { id: 'word.solve' }, open: true };
  if (guessesLeft(state) === 0)
    return {
      ...headlined(say.both('solveIt', { name })),
      help: 'The guesses are gone, so players can only solve.',
      choices: [{ ...solve, role: 'obvious' }, leave('Swap the word'), PASS],
    };

  return {
    ...headlined(say.both(state.hurry ? 'spinForHurry' : 'spinOrSolve', { name })),
    help: state.hurry
      ? 'It takes a wedge with cash to fix the value.'
      : 'A spin earns a guess. A wrong solve passes the turn.',
    choices: [
      { ...say.both('spin'), deed: 'spin', call: { id: 'wheel.spin' }, open: true, role: 'obvious' },
      solve,
      { label: 'Hurry-up', call: { id: 'wheel.hurry' } },
      leave('Swap the word'),
      PASS,
    ],
    buttons: [
      { player: state.turn, kind: 'act', label: say('spin').toUpperCase(), call: { id: 'wheel.spin' } },
    ],
  };
}

function roundOverTerms(state: JottoState): Terms {
  const help = 'Only the solver banks the money.';
  if (championOf(state) !== undefined)
    return { ...headlined(say.both('nextBonus')), help, choices: [next('Bonus round')] };
  if (state.round >= state.options.rounds)
    return { ...headlined(say.both('nextTieBreak')), help, choices: [next('Tie-break')] };
  return {
    ...headlined(say.both('nextRound', { round: state.round + 1 })),
    help,
    choices: [next('Next round')],
  };
}

function termsOf(state: JottoState): Terms {
  const { name } = current(state);
  const { bonusPrize, bonusSeconds } = state.options;

  switch (state.phase) {
    case 'ready':
      return {
        ...headlined(say.both('find')),
        help: `${name} is first. Names and rules are under New show.`,
        choices: [next('Begin')],
      };
    case 'choice':
      return choiceTerms(state, name);
    case 'spin':
      return isHalted(state)
        ? {
            ...headlined(say.both('spinCutOff', { name })),
            help: 'It will end where it would have.',
            choices: [next('Finish the spin')],
          }
        : {
            ...headlined(say.both(state.hurry ? 'spinsForHurry' : 'spins', { name })),
            help: 'The wheel stops by itself.',
            choices: [],
            moving: true,
          };
    case 'guess':
      return guessTerms(state, name);
    case 'solve':
      return {
        ...headlined(say.both('whatWord', { name })),
        help: 'Type the word. It must be exact.',
        choices: [
          next('Solve'),
          { ...say.both('goBack'), deed: 'back', call: { id: 'word.leave' }, open: true },
          PASS,
        ],
        entry: entry('solve'),
      };
    case 'swap':
      return {
        ...headlined(say.both('newWord')),
        help: "The guesses are cleared. The round's money stays.",
        choices: [next('All agree'), leave('Keep this word')],
      };
    case 'round-over':
      return roundOverTerms(state);
    case 'bonus-ready':
      return {
        ...headlined(say.both('bonusTerms', { seconds: bonusSeconds, amount: formatMoney(bonusPrize) })),
        help: `${name} plays alone.`,
        choices: [next('Start the clock')],
      };
    case 'over':
      return {
        ...headlined(
          state.solved ? say.both('wellPlayed', { name }) : say.both('wordWas', { word: state.secret }),
        ),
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
