import { computed } from 'mobx';
import { observer } from 'mobx-react-lite';
import { useMemo, type ReactNode } from 'react';
import { applies } from '@shared/input/actions';
import { store } from '../link/store';
import { classes, vars } from '../stage/classes';
import styles from './ActionButton.module.css';
import { actionById, keepFocus, runAction } from './actions';
import { keyLabel } from './layout';

interface ActionButtonProps {
  id: string;
  look?: 'tile' | 'main' | 'inline' | 'go' | 'calm' | 'stop';
  /** A background that it shares with its kin. */
  tint?: string;
  children?: ReactNode;
}

/** A command's button, with its key. One that doesn't apply can still be clicked, and then says why. */
export const ActionButton = observer(function ActionButton({
  id,
  look = 'tile',
  tint,
  children,
}: ActionButtonProps) {
  const action = actionById(id);
  const available = useMemo(
    () => computed(() => applies(action?.when, store.host.situation)),
    [action],
  ).get();
  if (!action) return null;
  const [key] = action.keys;

  return (
    <button
      type="button"
      tabIndex={-1}
      className={classes(styles.button, styles[look], !available && styles.waiting)}
      style={tint === undefined ? undefined : vars({ raised: tint })}
      title={[action.title, ...action.keys.map(keyLabel)].join(' · ')}
      aria-pressed={store.host.toggles[id]}
      data-action={id}
      onMouseDown={keepFocus}
      onClick={() => runAction(action)}
    >
      <span>{children ?? action.label}</span>{' '}
      {key !== undefined && <kbd className={classes(/^\W$/.test(key) && styles.sign)}>{keyLabel(key)}</kbd>}
    </button>
  );
});
