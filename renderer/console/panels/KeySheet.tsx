import { observer } from 'mobx-react-lite';
import { keySheet } from '@shared/show/key-sheet';
import { store } from '../../link/store';
import { keyLabel } from '../layout';
import styles from './KeySheet.module.css';

export const KeySheet = observer(function KeySheet() {
  const groups = keySheet(store.host.actions)
    .map(([group, rows]) => ({ group, rows: rows.filter(({ keys }) => keys.flat().length > 0) }))
    .filter(({ rows }) => rows.length > 0);

  return (
    <div className={styles.sheet}>
      <p>Where a row has three columns of keys, they are for players 1, 2 and 3.</p>
      {groups.map(({ group, rows }) => (
        <section key={group}>
          <h3>{group}</h3>
          {rows.map(({ command, title, when, keys }) => (
            <div key={command} className={styles.row}>
              <span>
                {title} {when && <small>{when.toLowerCase()}</small>}
              </span>
              {keys.map((chords, index) => (
                <span key={index} className={styles.keys}>
                  {chords.map((chord) => (
                    <kbd key={chord}>{keyLabel(chord)}</kbd>
                  ))}
                </span>
              ))}
            </div>
          ))}
        </section>
      ))}
    </div>
  );
});
