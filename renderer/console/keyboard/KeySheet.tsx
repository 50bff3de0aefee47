import { observer } from 'mobx-react-lite';
import { keyedRows } from '@shared/input/key-sheet';
import { store } from '../../link/store';
import { ActionButton } from '../ActionButton';
import { keyLabel, layoutAsObject } from '../layout';
import styles from './KeySheet.module.css';

export const KeySheet = observer(function KeySheet() {
  const print = (to: 'pdf' | 'printer'): void =>
    void store.run('keys.print', { to, layout: layoutAsObject() });
  return (
    <div className={styles.sheet}>
      <header>
        <p>Three columns of keys are for players 1, 2 and 3.</p>
        <ActionButton id="keys.edit" look="inline" />
        <button type="button" onClick={() => print('printer')}>
          Print…
        </button>
        <button type="button" onClick={() => print('pdf')}>
          Save as PDF…
        </button>
      </header>
      {keyedRows(store.host.actions).map(([group, rows]) => (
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
