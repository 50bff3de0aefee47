import { observer } from 'mobx-react-lite';
import { store } from '../link/store';
import styles from './Recent.module.css';

export function clockTime(at: number): string {
  return new Date(at).toTimeString().slice(0, 8);
}

export const Recent = observer(function Recent() {
  return (
    <ol className={styles.recent} aria-label="Last actions">
      {store.host.recent.map(({ at, label, forced }, index) => (
        <li key={index}>
          <time>{clockTime(at)}</time> <span>{label}</span> {forced && <b>forced</b>}
        </li>
      ))}
    </ol>
  );
});
