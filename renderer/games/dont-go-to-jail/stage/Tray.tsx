import { observer } from 'mobx-react-lite';
import { BANK_KEY, DIE_KEYS, KEYPAD, ROLL_KEY } from '@shared/games/dont-go-to-jail/rules/dice';
import { markOf } from '@shared/games/dont-go-to-jail/rules/scoring';
import { at, range } from '@shared/lists';
import { formatNumber } from '@shared/kit/money';
import { store } from '../../../link/store';
import { BulbRing } from '../../../stage/Bulbs';
import { classes } from '../../../stage/classes';
import { Counter } from '../../../stage/Counter';
import { FitText } from '../../../stage/FitText';
import { useEntrance } from '../../../stage/hooks';
import { jail } from '../view';
import { PropertyDie } from './Dice';
import styles from './Tray.module.css';

const BARS = 8;

const DieSpot = observer(function DieSpot({ digit }: { digit: number }) {
  const index = DIE_KEYS.indexOf(digit);
  const mark = markOf(at(jail().dice, index));
  return (
    <div className={classes(styles.spot, mark && styles.held)} data-die={index + 1}>
      <PropertyDie index={index} />
      <kbd>{digit}</kbd>
      {mark && <b data-mark>{mark}</b>}
    </div>
  );
});

const RollSpot = observer(function RollSpot() {
  const wild = jail().phase === 'wild';
  return (
    <div className={styles.roll}>
      <BulbRing size={268} count={22} bulb={7} lit className={styles.bulbs} />
      <FitText text={wild ? ['WHICH', 'PROPERTY?'] : 'ROLL'} width={wild ? 180 : 170} height={90} />
      {!wild && <kbd>{ROLL_KEY}</kbd>}
    </div>
  );
});

const BankSpot = observer(function BankSpot() {
  const { phase, jailed, inHand, unheld } = jail();
  return (
    <div className={styles.bank}>
      <FitText text={phase === 'banked' ? 'BANKED' : 'BANK'} width={170} height={54} />
      <div className={styles.amount} data-round-score>
        <Counter
          value={jailed ? 0 : inHand}
          snap={inHand === 0}
          format={formatNumber}
          width={220}
          height={96}
          ink="gold"
        />
      </div>
      <small>{unheld.length > 0 && `${unheld.length} UNHELD`}</small>
      <kbd>{BANK_KEY}</kbd>
    </div>
  );
});

/** Always there, so that they are drawn before they are needed. */
const Bars = observer(function Bars() {
  return (
    <div
      className={classes(styles.bars, jail().jailed && styles.shut, store.lively && styles.entering)}
      aria-hidden
    >
      <div className={styles.gate}>
        {range(BARS).map((bar) => (
          <i key={bar} />
        ))}
        <hr />
        <hr />
      </div>
    </div>
  );
});

function Verdict({ look, lines }: { look: string | undefined; lines: [string, string] }) {
  return (
    <div className={classes(styles.verdict, useEntrance() && styles.entering)} data-verdict>
      <div className={look}>
        <FitText text={lines[0]} width={680} height={136} ink={look === styles.bad ? 'light' : 'gold'} />
        <FitText text={lines[1]} width={680} height={76} largest={64} mostLines={2} />
      </div>
    </div>
  );
}

const Result = observer(function Result() {
  const { phase, inHand, players } = jail();
  const points = formatNumber(inHand);
  if (phase === 'jailed')
    return (
      <Verdict
        key={phase}
        look={styles.bad}
        lines={['JAILED!', inHand > 0 ? `${points} LOST` : 'NO SCORE']}
      />
    );
  if (phase === 'banked')
    return <Verdict key={phase} look={styles.good} lines={[`+${points}`, 'IN THE BANK']} />;
  if (phase !== 'over') return null;
  const winners = players.filter(({ wins }) => wins);
  const { name, score } = at(winners, 0);
  const lines: [string, string] =
    players.length === 1
      ? [formatNumber(score), 'FINAL SCORE']
      : winners.length > 1
        ? ['A TIE!', formatNumber(score)]
        : ['WINNER', name];
  return <Verdict key={phase} look={styles.good} lines={lines} />;
});

/** The dice, lying as their keys lie on a keypad. */
export const Tray = observer(function Tray() {
  return (
    <section className={styles.tray}>
      {KEYPAD.map((digit) => {
        if (digit === ROLL_KEY) return <RollSpot key={digit} />;
        return digit === BANK_KEY ? <BankSpot key={digit} /> : <DieSpot key={digit} digit={digit} />;
      })}
      <Bars />
      <Result />
    </section>
  );
});
