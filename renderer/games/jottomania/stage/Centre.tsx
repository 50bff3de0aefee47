import { say } from '@shared/games/jottomania/words';
import { observer } from 'mobx-react-lite';
import { formatMoney } from '@shared/kit/money';
import { BulbRing } from '../../../stage/Bulbs';
import { FitText } from '../../../stage/FitText';
import styles from './Centre.module.css';
import { jotto, titleText } from '../view';
import { Wheel } from './Wheel';

const Hub = observer(function Hub() {
  const { value, phase } = jotto();
  return (
    <div className={styles.hub} data-hub>
      {value === null ? (
        <FitText
          text={titleText()}
          mostLines={2}
          width={250}
          height={120}
          ink={phase === 'spin' ? 'light' : 'gold'}
        />
      ) : (
        <>
          <FitText text={formatMoney(value)} width={270} height={104} ink="gold" />
          <FitText text={say('aLetter')} width={220} height={38} />
        </>
      )}
    </div>
  );
});

function Title() {
  return (
    <div className={styles.dial}>
      <FitText text={titleText()} width={640} height={260} mostLines={2} ink="gold" />
    </div>
  );
}

/** The lit arch, which frames the wheel or the game's name. */
export const Centre = observer(function Centre() {
  const { wheel } = jotto();
  return (
    <div className={styles.arch}>
      {!wheel && <Title />}
      <div className={styles.rim} />
      <BulbRing size={916} count={48} bulb={11} className={styles.bulbs} />
      {wheel && (
        <>
          <Wheel wheel={wheel} />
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
