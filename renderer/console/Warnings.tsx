import { TriangleAlert, X } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { useState } from 'react';
import { store } from '../link/store';
import { ownMediaProblems } from '../stage/own-media';
import { soundProblems } from '../stage/sound';
import { describeConflict, keepFocus } from './actions';
import { transferProblem } from './transfer';
import styles from './Warnings.module.css';

const MOST_SHOWN = 2;

/** Lists the problems that don't stop the show. Each stays until it is fixed or dismissed. */
export const Warnings = observer(function Warnings() {
  const [dismissed, setDismissed] = useState<string[]>([]);
  const { alarm, warnings, conflicts } = store.host;
  const all = [
    ...warnings,
    ...conflicts.map(describeConflict),
    ...soundProblems(),
    ...ownMediaProblems(),
    transferProblem.get() ?? [],
  ].flat();
  // A warning that has gone is forgotten, so that it shows again if it comes back.
  if (dismissed.some((text) => !all.includes(text)))
    setDismissed(dismissed.filter((text) => all.includes(text)));
  const open = all.filter((text) => !dismissed.includes(text));

  return (
    <ul className={styles.warnings} aria-label="Warnings" aria-live="polite">
      {alarm && (
        <li className={styles.alarm} data-alarm>
          <TriangleAlert size={20} />
          <span>
            <button
              type="button"
              tabIndex={-1}
              onMouseDown={keepFocus}
              onClick={() => void store.run('save.elsewhere')}
            >
              Save to another folder…
            </button>
            {alarm}
          </span>
        </li>
      )}
      {open.slice(0, MOST_SHOWN).map((text, index) => (
        <li key={text}>
          <TriangleAlert size={15} />
          <span>
            {text}{' '}
            {index === MOST_SHOWN - 1 &&
              open.length > MOST_SHOWN &&
              `(And ${open.length - MOST_SHOWN} more.)`}
          </span>
          <button
            type="button"
            aria-label="Dismiss"
            onMouseDown={keepFocus}
            onClick={() => {
              setDismissed([...dismissed, text]);
              void store.run('warning.dismiss', { text });
            }}
          >
            <X size={13} />
          </button>
        </li>
      ))}
    </ul>
  );
});

export const Offline = observer(function Offline() {
  if (store.connected) return null;
  return (
    <ul className={styles.warnings} aria-live="assertive">
      <li className={styles.alarm}>
        <TriangleAlert size={20} /> The show is out of reach, so nothing here works. Reconnecting…
      </li>
    </ul>
  );
});
