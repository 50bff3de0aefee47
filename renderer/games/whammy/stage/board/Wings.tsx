import { observer } from 'mobx-react-lite';
import { formatChance } from '@shared/games/whammy/rules/odds';
import { formatMoney } from '@shared/kit/money';
import { Counter } from '../../../../stage/Counter';
import { FitText } from '../../../../stage/FitText';
import { whammy } from '../../view';
import styles from './Board.module.css';

function Note({
  title,
  figure,
  className,
}: {
  title: string;
  figure: string;
  className: string | undefined;
}) {
  return (
    <div className={className}>
      {title} <FitText text={figure} width={190} height={54} ink="gold" />
    </div>
  );
}

const Notes = observer(function Notes() {
  const { odds, referee } = whammy();
  return (
    <>
      {odds && (
        <Note title="WHAMMY CHANCE" figure={formatChance(odds.whammyChance)} className={styles.chance} />
      )}
      {odds && (
        <Note
          title="AVERAGE SPIN"
          figure={formatMoney(Math.round(odds.averageValue))}
          className={styles.average}
        />
      )}
      {referee?.target && (
        <Note title="FIRST TO" figure={formatMoney(referee.target)} className={styles.target} />
      )}
    </>
  );
});

/** The plates on either side of the centre circle. */
export const Wings = observer(function Wings() {
  const { round, buzzMode, bigBank, referee } = whammy();
  return (
    <>
      <div className={styles.left}>
        ROUND <FitText text={referee?.bonus ? 'BONUS' : String(round)} width={170} height={84} ink="gold" />
        {buzzMode && <span className={styles.buzz}>BUZZ IN</span>}
      </div>
      <div className={styles.right}>
        BIG BANK <Counter value={bigBank.value} width={176} height={84} largest={64} ink="gold" />
      </div>
      <Notes />
    </>
  );
});
