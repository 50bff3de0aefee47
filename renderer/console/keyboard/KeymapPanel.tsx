import { X } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { useState } from 'react';
import { searchActions, type Action } from '@shared/input/actions';
import type { Chord } from '@shared/input/chords';
import { pressOf } from '../../link/keys';
import { store } from '../../link/store';
import { describeConflict } from '../actions';
import { keyLabel } from '../layout';
import { KeyTester } from './KeyTester';
import styles from '../panels/panels.module.css';

function AddKey({ title, add }: { title: string; add: (chord: Chord) => void }) {
  const [listening, setListening] = useState(false);
  const listen = (event: React.KeyboardEvent): void => {
    const chord = pressOf(event.nativeEvent)?.chord;
    event.preventDefault();
    if (chord === undefined) return;
    setListening(false);
    if (chord !== 'Escape') add(chord);
  };
  return (
    <button
      type="button"
      aria-label={`Add a key for ${title}`}
      data-takes-every-key={listening ? '' : undefined}
      onClick={() => setListening(true)}
      onBlur={() => setListening(false)}
      onKeyDown={listening ? listen : undefined}
    >
      {listening ? 'Press the key…' : 'Add a key'}
    </button>
  );
}

const ActionRow = observer(function ActionRow({ action: { id, title, keys, when } }: { action: Action }) {
  const { conflicts, rebound } = store.host;
  const bind = (newKeys: Chord[]): void => void store.run('keys.bind', { action: id, keys: newKeys });
  return (
    <tr>
      <th scope="row">
        {title} <small className={styles.soft}>{when?.label.toLowerCase()}</small>{' '}
        {rebound.includes(id) && <small className={styles.warning}>changed</small>}
        {conflicts
          .filter(({ actions }) => actions.includes(id))
          .map((conflict, index) => (
            <div key={index} className={styles.error}>
              {describeConflict(conflict)}
            </div>
          ))}
      </th>
      <td className={styles.buttons}>
        {keys.map((chord) => (
          <button
            key={chord}
            type="button"
            aria-label={`Take ${keyLabel(chord)} from ${title}`}
            onClick={() => bind(keys.filter((each) => each !== chord))}
          >
            <kbd>{keyLabel(chord)}</kbd> <X size={10} />
          </button>
        ))}
        <AddKey title={title} add={(chord) => bind([...keys, chord])} />
      </td>
    </tr>
  );
});

export const KeymapPanel = observer(function KeymapPanel() {
  const { actions, rebound, conflicts } = store.host;
  const [query, setQuery] = useState('');
  const inConflict = new Set(conflicts.flatMap((conflict) => conflict.actions));
  const found = new Set(searchActions(actions, query));
  return (
    <>
      <div className={styles.row}>
        <input
          data-first-focus
          aria-label="Find a command"
          placeholder="Find a command or key"
          value={query}
          onChange={(event) => setQuery(event.target.value)}
        />
        <KeyTester />
        <button type="button" disabled={rebound.length === 0} onClick={() => void store.run('keys.reset')}>
          Reset to the original keys
        </button>
      </div>
      <p className={styles.soft}>
        WHAMMY! and its sister games share their keys. Every other game has its own.
      </p>
      <table className={styles.table}>
        <tbody>
          {actions
            .filter((action) => found.has(action) || inConflict.has(action.id))
            .map((action) => (
              <ActionRow key={action.id} action={action} />
            ))}
        </tbody>
      </table>
    </>
  );
});
