import { observer } from 'mobx-react-lite';
import { store } from '../../link/store';
import styles from '../panels/panels.module.css';

export const ShowsPanel = observer(function ShowsPanel() {
  const { shows, currentShow } = store.host;

  return (
    <>
      <p className={styles.soft}>
        Every show is saved as it goes. A show that you reopen stays in its own evening, and this one is kept
        too.
      </p>
      <table className={styles.table}>
        <tbody>
          {shows.map(({ name, evening, started, game, players, contents }) => (
            <tr key={name}>
              <th scope="row">{started}</th>
              <td>{evening}</td>
              <td>{game}</td>
              <td dir="auto">{players}</td>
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
