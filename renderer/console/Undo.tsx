import { observer } from 'mobx-react-lite';
import { store } from '../link/store';
import { ActionButton } from './ActionButton';
import styles from './Undo.module.css';

export const Undo = observer(function Undo() {
  const { undoLabel, redoLabel } = store.host;
  return (
    <div className={styles.undo}>
      <ActionButton id="undo">{undoLabel === null ? 'Nothing to undo' : `Undo: ${undoLabel}`}</ActionButton>
      <ActionButton id="redo">{redoLabel === null ? 'Redo' : `Redo: ${redoLabel}`}</ActionButton>
    </div>
  );
});
