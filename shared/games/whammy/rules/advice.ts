import type { WhammyState } from '../state';
import { litSlide } from './board';
import { hasBank } from './money';
import { earnsSpins, isFirstRound, kindOf } from './rounds';
import { isWonOnce, readCaption, type BoardSlide } from './slides';

function adviceOn(state: WhammyState, slide: BoardSlide): string {
  const meaning = readCaption(slide.caption);
  switch (meaning.kind) {
    case 'cash':
    case 'custom':
      return `To pay it: Add value for the player${'extra' in meaning && meaning.extra === 'plus-spin' ? ', and Earned +' : ''}. Then Spin again.`;
    case 'prize':
      return 'To award it: Add value and List prize for the player, then Next prize.';
    case 'whammy':
    case 'double-whammy':
      return `To take the money: Zero for the player${hasBank(state) ? ', then Bank the loss' : ''}.${kindOf(state) === 'turns' ? '' : ' Also Whammy +.'}`;
    case 'add-a-one':
    case 'double':
    case 'take-the-lead':
      return `To pay it: Add value for the player${meaning.extra ? ', and Earned +' : ''}.${isWonOnce(meaning.kind) ? ' Then Next prize.' : ''}`;
    case 'move':
      return 'Follow the move with the Pointer buttons, then pay the slide that it reaches.';
    case 'key':
      return `To award it: Key ${meaning.half} for the player.`;
    case 'pick-a-prize':
      return 'Light prizes, move the pointer to the one chosen, then Add value and List prize.';
    case 'big-bank':
      return 'Ask a question. If it is answered: Win Bank for the player, then Reset the Bank.';
    case 'spins':
      return 'To award the spins: Earned + for the player.';
  }
}

/** Suggests the operator's usual next move, naming the buttons. Nothing enforces it. */
export function adviceFor(state: WhammyState): string {
  if (state.live.spin) return 'Stop the board when the player calls it.';

  const kind = kindOf(state);
  if (state.buzzMode && earnsSpins(kind)) {
    return 'Light on for whoever buzzes. Earned + gives three spins and Passed + one. Lights off re-arms.';
  }
  if (state.landed) return adviceOn(state, litSlide(state));
  if (kind === 'turns' && isFirstRound(state) && state.players.some(({ score }) => score === 0)) {
    return 'Referee has the program keep the rules. By hand: enter the Names, pay the starting money with Add value, then Spin.';
  }
  if (kind === 'both')
    return 'Turn on Buzz-in mode for the questions. Turn it off, and Spin, when they are done.';
  return kind === 'questions'
    ? 'Turn on Buzz-in mode for questions, or Spin for spins.'
    : 'Spin when the player is ready.';
}
