import { observer } from 'mobx-react-lite';
import { formatChance } from '@shared/games/whammy/rules/odds';
import type { Holdings } from '@shared/games/whammy/views';
import { formatMoney, plural } from '@shared/kit/money';
import { hasCar } from '@shared/games/whammy/rules/car';
import { ActionButton } from '../../../console/ActionButton';
import { whammy, whammyHost } from '../view';
import styles from './Live.module.css';

export const LIVE_ACTIONS = ['spin.start', 'spin.stop'];

export function describeHoldings(holdings: Holdings): string[] {
  const { prizes, keyTop, keyBottom } = holdings;
  const keys = hasCar(holdings) ? ['whole key'] : [keyTop && 'top key', keyBottom && 'bottom key'];
  return [prizes.length > 0 && plural(prizes.length, 'prize'), ...keys].filter((part) => part !== false);
}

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
      <div>
        <dt>Big Bank</dt>
        <dd>{formatMoney(bigBank.value)}</dd>
        <dd>{describeHoldings(bigBank).join(' · ')}</dd>
      </div>
    </>
  );
});

const Go = observer(function Go() {
  const { referee } = whammyHost();
  if (!referee) return <ActionButton id="spin.start" look="go" />;
  const next = referee.choices.find(({ obvious }) => obvious);
  return (
    <ActionButton id="referee.next" look={next?.givesUp || referee.kind === 'over' ? 'calm' : 'go'}>
      {next?.givesUp ? 'No answer' : next?.name === 'next' && referee.kind === 'turn' ? 'Spin' : 'Next'}
    </ActionButton>
  );
});

const NextSpin = observer(function NextSpin() {
  const { whammyChance, averageValue } = whammyHost().odds;
  return (
    <div className={styles.odds}>
      <span data-odds style={{ visibility: whammy().round === 2 ? 'hidden' : undefined }}>
        Next spin: <b>{formatChance(whammyChance)}</b> whammy, <b>{formatMoney(Math.round(averageValue))}</b>{' '}
        average
      </span>
      <ActionButton id="referee.mode" look="inline" tint={whammyHost().unplayed ? '#1d4f91' : undefined} />
    </div>
  );
});

export function Live() {
  return (
    <>
      <div className={styles.pair}>
        <ActionButton id="camera.board" look="inline">
          Cut to board
        </ActionButton>
        <ActionButton id="camera.scoreboard" look="inline">
          Cut to scores
        </ActionButton>
        <Go />
        <ActionButton id="spin.stop" look="stop" />
      </div>
      <dl className={styles.readouts}>
        <Lit />
        <Money />
      </dl>
      <NextSpin />
    </>
  );
}
