import { describeHoldings } from '@shared/games/whammy/rules/car';
import { formatChance } from '@shared/games/whammy/rules/odds';
import { villainOf } from '@shared/games/whammy/rules/shows';
import { formatMoney } from '@shared/kit/money';
import { observer } from 'mobx-react-lite';
import { whammy, whammyHost } from '../view';
import { Button } from './Button';
import styles from './Live.module.css';

export const LIVE_ACTIONS = ['spin.start', 'spin.stop'];

const Lit = observer(function Lit() {
  const { spinning } = whammy();
  const { settings, addedWhammies } = whammyHost();
  const details = [`speed ${settings.increment}`, ...(addedWhammies > 0 ? [`${addedWhammies} added`] : [])];
  return (
    <div>
      <dt>{spinning ? 'Board' : `Square ${whammy().pointer}`}</dt>
      <dd data-lit>{spinning ? 'Spinning…' : whammyHost().lit}</dd>
      <dd>{details.join(' · ')}</dd>
    </div>
  );
});

const Money = observer(function Money() {
  const { currentValue, bigBank } = whammy();
  const { unbankedLoss } = whammyHost();
  return (
    <>
      <div>
        <dt>Current value</dt>
        <dd data-current-value>{formatMoney(currentValue)}</dd>
        <dd>{unbankedLoss && `${formatMoney(unbankedLoss.score)} to bank`}</dd>
      </div>
      {bigBank && (
        <div>
          <dt>Big Bank</dt>
          <dd>{formatMoney(bigBank.value)}</dd>
          <dd>{describeHoldings(bigBank).join(' · ')}</dd>
        </div>
      )}
    </>
  );
});

const NextSpin = observer(function NextSpin() {
  const { odds, options } = whammyHost();
  return (
    <div className={styles.odds}>
      <span data-odds>
        {options.patterns && <b>Fixed light patterns: this board can be beaten.</b>}
        {odds && (
          <>
            Next spin: <b>{formatChance(odds.whammyChance)}</b> {villainOf(whammy())},{' '}
            <b>{formatMoney(Math.round(odds.averageValue))}</b> average
          </>
        )}
      </span>
      <Button id="referee.mode" look="inline" tint={whammyHost().unplayed ? '#1d4f91' : undefined} />
    </div>
  );
});

export function Live() {
  return (
    <>
      <div className={styles.pair}>
        <Button id="camera.board" look="inline">
          Cut to board
        </Button>
        <Button id="camera.scoreboard" look="inline">
          Cut to scores
        </Button>
      </div>
      <dl className={styles.readouts}>
        <Lit />
        <Money />
      </dl>
      <NextSpin />
    </>
  );
}
