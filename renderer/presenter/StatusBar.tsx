import { observer } from 'mobx-react-lite';
import { clockTime } from '../console/clock-time';
import { Lateness } from '../console/order/Lateness';
import { mainTime } from '../link/main-time';
import { store } from '../link/store';
import { useBeats } from '../stage/hooks';
import styles from './Backstage.module.css';

/** What the audience is looking at. */
export function onAirInWords(): string {
  const { onAir } = store.audience.presentation;
  if (onAir.kind === 'holding') return 'Holding';
  if (onAir.kind === 'table') return 'A table';
  return (
    store.host.order.rows.find(({ state }) => state === 'now')?.title ||
    (onAir.kind === 'game' ? store.host.gameTitle : onAir.item.title)
  );
}

export const StatusBar = observer(function StatusBar() {
  useBeats(1000);
  return (
    <header className={styles.status}>
      {store.connected ? (
        <b>{store.audience.presentation.rehearsal ? 'REHEARSAL' : 'ON AIR'}</b>
      ) : (
        <b role="alert">NOT CONNECTED</b>
      )}
      <span data-on-air>{onAirInWords()}</span>
      <Lateness />
      <time>{clockTime(mainTime()).slice(0, 5)}</time>
    </header>
  );
});
