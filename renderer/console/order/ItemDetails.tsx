import { observer } from 'mobx-react-lite';
import { store } from '../../link/store';
import { TimeLeft } from '../../stage/between/TimeLeft';
import { Media } from '../step/StepPanel';
import styles from './order.module.css';

/** In the step's panel, while an item that is no game is on air. */
export const ItemDetails = observer(function ItemDetails() {
  const { exhibit } = store.audience.presentation;
  const item = store.host.order.covering;
  const next = store.host.order.rows.find(({ state }) => state === 'next');
  const { problems = [] } = store.host.order.rows.find(({ state }) => state === 'now') ?? {};
  return (
    <>
      {item?.endsAt && (
        <p className={styles.countdown}>
          <TimeLeft key={item.endsAt} endsAt={item.endsAt}>
            {(text) => (text ? `${text} left` : 'The break is over.')}
          </TimeLeft>
        </p>
      )}
      {exhibit && <Media name="Its file" />}
      {[...problems, ...(next?.problems ?? [])].map((problem) => (
        <p key={problem} className={styles.problem}>
          {problem}
        </p>
      ))}
      {next && next.players.length > 0 && <p className={styles.upNext}>Up next: {next.players.join(', ')}</p>}
    </>
  );
});
