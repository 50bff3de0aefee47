import { formatMoney } from '../../../kit/money';
import type { Seat } from '../../../kit/seats';
import { SCORE_FORMATS, WORD_LENGTH } from './constants';
import { guessesLeft, isHalted, type JottoState } from '../state';
import { stepOf } from '../step';
import { scoresOf } from './timed';

type Offer = Pick<Seat, 'button' | 'choices' | 'entry'>;

const WAITING: Offer = { button: { kind: 'wait', label: 'WAIT' }, choices: [] };

/** Solving takes a tap first, so that a guess that is sent twice can't be taken for a solve. */
function offerOf(state: JottoState): Offer {
  const choice = (label: string, id: string): Seat['choices'] => [
    { id: [id, state.round, state.guesses.length, state.phase].join(), label, call: { id } },
  ];
  const entry = (label: string): Seat['entry'] => ({ label, length: WORD_LENGTH, command: 'word.enter' });
  if (state.phase === 'choice') {
    const solve = choice('Solve', 'word.solve');
    if (guessesLeft(state) === 0) return { ...WAITING, choices: solve };
    // The button is for a buzzer or a gamepad: a phone shows the choices.
    return {
      button: { kind: 'act', label: 'SPIN', call: { id: 'wheel.spin' } },
      choices: [...choice('Spin', 'wheel.spin'), ...solve],
    };
  }
  if (state.phase === 'solve')
    return { ...WAITING, choices: choice('Go back', 'word.leave'), entry: entry('Solve') };
  return state.phase === 'guess' && !isHalted(state) ? { ...WAITING, entry: entry('Guess') } : WAITING;
}

export function seatsOf(state: JottoState): Seat[] {
  return scoresOf(state).map(({ name, score }, index) => {
    const pot = state.players[index]?.pot ?? 0;
    return {
      name,
      human: true,
      score: SCORE_FORMATS[state.mode](score),
      status: [state.news, stepOf(state).call, pot > 0 && `${formatMoney(pot)} this round`]
        .filter(Boolean)
        .join('\n'),
      ...(state.turn === index + 1 ? offerOf(state) : WAITING),
    };
  });
}
