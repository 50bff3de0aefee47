import { observer } from 'mobx-react-lite';
import { store } from '../../link/store';
import styles from './panels.module.css';

export const GamesPanel = observer(function GamesPanel() {
  return (
    <section className={styles.list}>
      {store.host.games.map(({ id, title, blurb }) => (
        <button
          key={id}
          type="button"
          className={styles.card}
          onClick={() => void store.run('show.new', { game: id, openSetup: true })}
        >
          <b>{title}</b> <span className={styles.soft}>{blurb}</span>
        </button>
      ))}
      <span className={styles.soft}>The running show is kept, under Shows.</span>
    </section>
  );
});
