import { applies } from '@shared/input/actions';
import { computed } from 'mobx';
import { observer } from 'mobx-react-lite';
import { type ReactNode, useMemo } from 'react';
import type { GameTypes } from '../link/game-link';
import { store } from '../link/store';
import { classes, vars } from '../stage/classes';
import styles from './ActionButton.module.css';
import { actionById, type ActionIn, keepFocus, runAction } from './actions';
import { keyLabel } from './layout';

interface ActionButtonProps<Id> {
  id: Id;
  look?: 'tile' | 'main' | 'inline';
  /** Whether the button looks pressed. By default, it shows whether the command's toggle is on. */
  pressed?: boolean;
  /** A background colour, which related buttons share. */
  tint?: string;
  children?: ReactNode;
}

/** A button for an action in the host's view. If the action doesn't apply just now, a click shows the reason. */
export const ListedButton = observer(function ListedButton({
  id,
  look = 'tile',
  tint,
  pressed,
  children,
}: ActionButtonProps<string>) {
  const action = actionById(id);
  const available = useMemo(
    () => computed(() => applies(action?.when, store.host.situation)),
    [action],
  ).get();
  if (!action) return null;
  const [key] = action.keys;

  return (
    <button
      data-repeats
      type="button"
      tabIndex={-1}
      className={classes(styles.button, styles[look], !available && styles.waiting)}
      style={tint === undefined ? undefined : vars({ raised: tint })}
      title={[action.title, ...action.keys.map(keyLabel)].join(' · ')}
      aria-pressed={pressed ?? store.host.toggles[id]}
      aria-current={action.panel !== undefined && action.panel === store.host.panel ? 'page' : undefined}
      data-action={id}
      onMouseDown={keepFocus}
      onClick={() => runAction(action)}
    >
      <span>{children ?? action.label}</span>{' '}
      {key !== undefined && <kbd className={classes(/^\W$/.test(key) && styles.sign)}>{keyLabel(key)}</kbd>}
    </button>
  );
});

/** A command's button, with its key. A game's own commands need its type: `ActionButton<JottoGame>`. */
export function ActionButton<Game extends GameTypes = never>(
  props: ActionButtonProps<NoInfer<ActionIn<Game>>>,
) {
  return <ListedButton {...props} />;
}
