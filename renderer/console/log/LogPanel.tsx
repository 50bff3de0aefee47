import { observer } from 'mobx-react-lite';
import { store } from '../../link/store';
import { clockTime } from '../clock-time';
import styles from '../panels/panels.module.css';

export const LogPanel = observer(function LogPanel() {
  const { log } = store.host;
  if (!log) return null;
  const turnTo = (page: number): void => void store.run('log.page', { page });
  return (
    <>
      <div className={styles.row}>
        <button type="button" onClick={() => void store.run('log.export')}>
          Export as CSV…
        </button>
        <button type="button" data-repeats disabled={log.page === 0} onClick={() => turnTo(log.page - 1)}>
          Newer
        </button>
        <button
          type="button"
          data-repeats
          disabled={log.page === log.pages - 1}
          onClick={() => turnTo(log.page + 1)}
        >
          Older
        </button>
        <span className={styles.soft}>
          Page {log.page + 1} of {log.pages}
        </span>
      </div>
      {log.entries.length === 0 && <p>Nothing has happened yet.</p>}
      <table className={styles.table}>
        <tbody>
          {log.entries.map(({ at, label, forced }, index) => (
            <tr key={index}>
              <td className={styles.time}>{clockTime(at)}</td>
              <td>
                {label} {forced && <b className={styles.warning}>forced</b>}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
});
