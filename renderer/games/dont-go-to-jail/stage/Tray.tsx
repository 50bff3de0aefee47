import { range } from 'es-toolkit';
import { observer } from 'mobx-react-lite';
import { BANK_KEY, DIE_KEYS, KEYPAD, ROLL_KEY } from '@shared/games/dont-go-to-jail/rules/dice';
import { say } from '@shared/games/dont-go-to-jail/words';
import { formatNumber } from '@shared/kit/money';
import { at } from '@shared/lists';
import { store } from '../../../link/store';
import { BulbRing } from '../../../stage/Bulbs';
import { Counter } from '../../../stage/Counter';
import { FitText } from '../../../stage/FitText';
import { classes } from '../../../stage/classes';
import { useEntrance } from '../../../stage/hooks';
import { jail } from '../view';
import { PropertyDie } from './Dice';
import styles from './Tray.module.css';
import { Emblem } from './art';

const BARS = 8;

const DieSpot = observer(function DieSpot({ digit }: { digit: number }) {
  const index = DIE_KEYS.indexOf(digit);
  const { held } = at(jail().dice, index);
  return (
    <div className={classes(styles.spot, held && styles.held)} data-die={index + 1}>
      <PropertyDie index={index} />
      {held && (
        <b data-mark>
          <FitText text={say('held')} width={150} height={36} ink="plain" />
        </b>
      )}
    </div>
  );
});

const InHand = observer(function InHand() {
  const { phase, jailed, inHand } = jail();
  return (
    <div className={styles.hand}>
      <BulbRing size={268} count={22} bulb={7} className={styles.bulbs} />
      <div data-round-score>
        <Counter
          value={jailed ? 0 : inHand}
          snap={inHand === 0}
          format={formatNumber}
          width={190}
          height={90}
          ink="gold"
        />
      </div>{' '}
      <FitText text={say(phase === 'banked' ? 'banked' : 'inHand')} width={150} height={34} />
    </div>
  );
});

/** The game's emblem, or the question that a wild die asks. */
const Foot = observer(function Foot() {
  if (jail().phase !== 'wild')
    return (
      <div className={styles.emblem}>
        <Emblem />
      </div>
    );
  return (
    <div className={styles.asking}>
      <FitText text={say('whichProperty')} width={220} height={150} mostLines={3} ink="gold" />
    </div>
  );
});

/** The jail bars are always rendered, so that they are drawn before they are needed. */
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
  const { phase, inHand } = jail();
  const points = formatNumber(inHand);
  if (phase === 'jailed')
    return (
      <Verdict
        key={phase}
        look={styles.bad}
        lines={[say('jailed'), inHand > 0 ? say('pointsLost', { points }) : say('noScore')]}
      />
    );
  return (
    phase === 'banked' && <Verdict key={phase} look={styles.good} lines={[`+${points}`, say('inTheBank')]} />
  );
});

/** The dice, laid out like their keys on a number pad. */
export const Tray = observer(function Tray() {
  return (
    <section className={styles.tray}>
      {KEYPAD.map((digit) => {
        if (digit === ROLL_KEY) return <InHand key={digit} />;
        return digit === BANK_KEY ? <Foot key={digit} /> : <DieSpot key={digit} digit={digit} />;
      })}
      <Bars />
      <Result />
    </section>
  );
});
