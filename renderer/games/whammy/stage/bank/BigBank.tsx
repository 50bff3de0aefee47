import { hasCar } from '@shared/games/whammy/rules/car';
import { say } from '@shared/games/whammy/words';
import { formatMoney } from '@shared/kit/money';
import { observer } from 'mobx-react-lite';
import { classes } from '../../../../stage/classes';
import { Counter } from '../../../../stage/Counter';
import { FitText } from '../../../../stage/FitText';
import { LogoCard } from '../../../../stage/LogoCard';
import { useEvent, whammy } from '../../view';
import { CarKey } from '../KeyHalf';
import { PrizeList } from '../PrizeList';
import { WhammyMarker } from '../Whammy';
import styles from './BigBank.module.css';
import { FlyingMoney } from './FlyingMoney';
import { Vault } from './Vault';
import { Wall } from './Wall';

const Traffic = observer(function Traffic() {
  const deposit = useEvent('bank.deposited');
  const payout = useEvent('bank.won');
  return (
    <>
      {payout && <FlyingMoney key={payout.serial} way="out" />}
      {deposit && (
        <div key={deposit.serial}>
          <FlyingMoney way="in" />
          <FitText
            text={`+${formatMoney(deposit.amount)}`}
            width={620}
            height={110}
            className={styles.deposit}
          />
        </div>
      )}
    </>
  );
});

export const BigBank = observer(function BigBank() {
  const { bigBank, bankLogo } = whammy();
  if (bankLogo || !bigBank) return <LogoCard mascot={<WhammyMarker />} />;

  const listed = bigBank.prizes.length > 0 || hasCar(bigBank);
  return (
    <div className={styles.bank} data-screen="monitor">
      <Wall />
      <div className={classes(styles.strongroom, listed && styles.beside)}>
        <Vault />
        <FitText text={say('bigBank')} width={540} height={140} className={styles.title} />
        <div className={styles.total}>
          <div data-bank>
            <Counter value={bigBank.value} width={980} height={216} ink="gold" />
          </div>
        </div>
        {(bigBank.keyTop || bigBank.keyBottom) && (
          <div className={styles.key}>
            <CarKey holder={bigBank} width={330} />
          </div>
        )}
        <Traffic />
      </div>
      {listed && (
        <section className={styles.prizes}>
          <FitText text={say('including')} width={500} height={96} ink="gold" />
          <PrizeList holder={bigBank} width={620} rows={8} rowHeight={88} shrinks />
        </section>
      )}
    </div>
  );
});
