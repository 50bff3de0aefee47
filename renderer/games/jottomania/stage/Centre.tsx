import { observer } from 'mobx-react-lite';
import { formatMoney, formatNumber } from '@shared/kit/money';
import { BulbRing } from '../../../stage/Bulbs';
import { FitText } from '../../../stage/FitText';
import styles from './Centre.module.css';
import { formatClock, jotto } from '../view';
import { Wheel } from './Wheel';

const Hub = observer(function Hub() {
  const { value, phase } = jotto();
  return (
    <div className={styles.hub} data-hub>
      {value === null ? (
        <FitText
          text={['WHEEL OF', 'JOTTO']}
          width={250}
          height={120}
          ink={phase === 'spin' ? 'light' : 'gold'}
        />
      ) : (
        <>
          <FitText text={formatMoney(value)} width={270} height={104} ink="gold" />
          <FitText text="A LETTER" width={220} height={38} />
        </>
      )}
    </div>
  );
});

/** Against the clock, the arch holds the figure that is running down. */
const Dial = observer(function Dial() {
  const { bonus, clock, players, rules } = jotto();
  const time = formatClock(clock?.seconds ?? 0);
  return (
    <div className={styles.dial}>
      <FitText text={bonus ? 'TIME LEFT' : 'SCORE'} width={360} height={60} />
      <FitText
        text={bonus ? time : formatNumber(players[0]?.score ?? 0)}
        width={620}
        height={210}
        ink="gold"
      />
      <div className={styles.pill}>
        <FitText
          text={bonus ? `FOR ${formatMoney(rules.bonusPrize)}` : `TIME ${time}`}
          width={420}
          height={68}
        />
      </div>
    </div>
  );
});

/** The lit arch, which frames the wheel or the dial. */
export const Centre = observer(function Centre() {
  const { wheel } = jotto();
  return (
    <div className={styles.arch}>
      {wheel ? <Wheel wheel={wheel} /> : <Dial />}
      <div className={styles.rim} />
      <BulbRing size={916} count={48} bulb={11} lit className={styles.bulbs} />
      {wheel && (
        <>
          <Hub />
          <svg className={styles.pointer} width={84} height={76} viewBox="0 0 84 76" aria-hidden>
            <path d="M6 6H78L42 70Z" fill="#fff" stroke="#12082e" strokeWidth={8} strokeLinejoin="round" />
            <path d="M24 16H60L42 48Z" fill="#e8262d" />
          </svg>
        </>
      )}
    </div>
  );
});
