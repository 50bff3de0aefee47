import { say } from '@shared/games/jottomania/words';
import { observer } from 'mobx-react-lite';
import { GUESS_COST, MOST_GUESSES, SOLO_START } from '@shared/games/jottomania/rules/constants';
import { formatMoney, formatNumber } from '@shared/kit/money';
import { Instructions } from '../../../stage/Instructions';
import { jotto, titleText } from '../view';

export const HowToPlay = observer(function HowToPlay() {
  const { instructions, mode, rules } = jotto();
  if (!instructions) return null;
  const ofMode =
    mode === 'solo'
      ? [
          say('helpOrder'),
          say('helpScore', { start: formatNumber(SOLO_START), cost: GUESS_COST }),
          say('helpGuesses', { count: MOST_GUESSES }),
        ]
      : [
          say('helpTurn'),
          say('helpTurnEnds'),
          say('helpBank', { amount: formatMoney(rules.leastWin) }),
          say('helpBonus', { seconds: rules.bonusSeconds, amount: formatMoney(rules.bonusPrize) }),
        ];
  return <Instructions title={titleText()} points={[say('helpClues'), say('helpAlphabet'), ...ofMode]} />;
});
