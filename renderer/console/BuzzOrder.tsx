import { observer } from 'mobx-react-lite';
import { store } from '../link/store';
import styles from './Console.module.css';

/** Lists the players in the order in which they pressed at the latest buzz. */
export const BuzzOrder = observer(function BuzzOrder() {
  const { ranks, seats } = store.host.contestants;
  if (ranks.length === 0) return null;
  return (
    <ol className={styles.order} aria-label="Order of buzzing">
      {ranks.map(({ seat, marginMs }, index) => (
        <li key={seat}>
          <b>{seats[seat - 1]?.name}</b>{' '}
          {typeof marginMs === 'string' ? `too ${marginMs}` : index === 0 ? 'first' : `+${marginMs} ms`}
        </li>
      ))}
    </ol>
  );
});
