import { observer } from 'mobx-react-lite';
import { GUESS_COST, MODE_TITLES, MOST_GUESSES, SOLO_START } from '@shared/games/jottomania/rules/constants';
import { formatMoney, formatNumber } from '@shared/kit/money';
import { Instructions } from '../../../stage/Instructions';
import { jotto } from '../view';

const CLUES =
  'Guess any five letters. You are told how many are in the secret word, but not which, or where.';
const ALPHABET = 'The alphabet keeps track: ✓ is certainly in, ? may be in, and letters that are out vanish.';

export const HowToPlay = observer(function HowToPlay() {
  const { instructions, mode, rules } = jotto();
  if (!instructions) return null;
  const ofMode =
    mode === 'solo'
      ? [
          'Five in common is not yet a win: the order must be right.',
          `You start with ${formatNumber(SOLO_START)}. Each second costs 1, and each guess ${GUESS_COST}.`,
          `Find the word within ${MOST_GUESSES} guesses, and keep what is left.`,
        ]
      : [
          'On your turn, solve, or spin and guess: each letter in common pays what the wheel shows.',
          'Nothing in common, a wrong solve, Lose a Turn or Bankrupt ends your turn.',
          `Only the solver banks the round's money, and at least ${formatMoney(rules.leastWin)}.`,
          `The winner has ${rules.bonusSeconds} seconds to find one more word, for ${formatMoney(rules.bonusPrize)}.`,
        ];
  return <Instructions title={MODE_TITLES[mode].toUpperCase()} points={[CLUES, ALPHABET, ...ofMode]} />;
});
