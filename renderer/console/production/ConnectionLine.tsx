import type { ConnectionState } from '@shared/protocol/connection-state';
import { observer } from 'mobx-react-lite';
import styles from '../panels/panels.module.css';

/** Describes the state of a connection to another program. */
export const ConnectionLine = observer(function ConnectionLine({
  connection: { state, says },
}: {
  connection: ConnectionState;
}) {
  return (
    <span
      role="status"
      className={state === 'down' ? styles.warning : styles.soft}
      data-connection-state={state}
    >
      {state === 'up' && '✓ '}
      {says}
    </span>
  );
});
