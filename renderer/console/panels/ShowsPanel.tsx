import { observer } from 'mobx-react-lite';
import { useEffect } from 'react';
import { store } from '../../link/store';
import styles from './panels.module.css';

export const ShowsPanel = observer(function ShowsPanel() {
  const { shows, currentShow } = store.host;
  useEffect(() => void store.run('show.list'), []);
  return (
    <>
      <p className={styles.soft}>Every show is saved as it goes. Reopening one keeps this one too.</p>
      <table className={styles.table}>
        <tbody>
          {shows.map(({ name, started, game, contents }) => (
            <tr key={name}>
              <th scope="row">{started}</th>
              <td>{game}</td>
              <td className={styles.soft}>{contents}</td>
              <td className={styles.buttons}>
                {name === currentShow ? (
                  <span className={styles.warning}>Running</span>
                ) : (
                  <button type="button" onClick={() => void store.run('show.reopen', { name })}>
                    Reopen
                  </button>
                )}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
});
