import { observer } from 'mobx-react-lite';
import { useState } from 'react';
import { store } from '../../link/store';
import { ActionButton } from '../ActionButton';
import styles from './panels.module.css';

const Menu = observer(function Menu() {
  return (
    <section className={styles.list}>
      <h3>Start a game</h3>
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

const Evening = observer(function Evening() {
  const { players, standings, played } = store.host.evening;
  // While it is being typed in, its blank lines must stay.
  const [text, setText] = useState<string | null>(null);
  const change = (typed: string): void => {
    setText(typed);
    void store.run('evening.players', { players: typed.split('\n').filter((name) => name.trim() !== '') });
  };
  return (
    <section className={styles.list}>
      <h3>The evening</h3>
      <label className={styles.list}>
        Its players, one a line. New games seat them in this order.
        <textarea
          rows={5}
          value={text ?? players.join('\n')}
          onBlur={() => setText(null)}
          onChange={(event) => change(event.target.value)}
        />
      </label>
      <table className={styles.table} aria-label="Standings">
        <thead>
          <tr>
            <th>Place</th>
            <th>Player</th>
            <th>Points</th>
            <th>Wins</th>
          </tr>
        </thead>
        <tbody>
          {standings.map(({ place, name, points, wins }) => (
            <tr key={name}>
              <td>{place}</td>
              <td>{name}</td>
              <td>{points}</td>
              <td>{wins}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <span className={styles.soft}>
        Three points for a win, two for second, one for third. Games so far: {played}.
      </span>
      <div className={styles.row}>
        <ActionButton id="evening.standings" look="inline" />
        <button type="button" onClick={() => void store.run('evening.export')}>
          Export…
        </button>
        <ActionButton id="evening.new" look="inline" />
      </div>
    </section>
  );
});

export function GamesPanel() {
  return (
    <div className={styles.columns}>
      <Menu />
      <Evening />
    </div>
  );
}
