import { ChevronDown, ChevronUp } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { useState } from 'react';
import { store } from '../../link/store';
import { ActionButton } from '../ActionButton';
import { keepFocus } from '../actions';
import { clockTime } from '../clock-time';
import styles from './LogDrawer.module.css';

/** Shows the latest action, and the earlier ones too when it is open. */
export const LogDrawer = observer(function LogDrawer() {
  const [isOpen, setOpen] = useState(false);
  const Chevron = isOpen ? ChevronDown : ChevronUp;
  return (
    <section className={styles.drawer} data-open={isOpen || undefined}>
      <button
        type="button"
        tabIndex={-1}
        aria-expanded={isOpen}
        onMouseDown={keepFocus}
        onClick={() => setOpen(!isOpen)}
      >
        <Chevron size={13} /> Log
      </button>
      <ol aria-label="Last actions">
        {store.host.recent.slice(0, isOpen ? undefined : 1).map(({ at, label, forced }, index) => (
          <li key={index}>
            <time>{clockTime(at)}</time> <span>{label}</span> {forced && <b>forced</b>}
          </li>
        ))}
      </ol>
      {isOpen && (
        <ActionButton id="log" look="inline">
          The whole log
        </ActionButton>
      )}
    </section>
  );
});
