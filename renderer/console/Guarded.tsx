import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { store } from '../link/store';
import styles from './Message.module.css';

/** If a part fails to draw, shows an error in its place so the rest keeps working. It tries again after each action. */
export const Guarded = observer(function Guarded({ part, children }: { part: string; children: ReactNode }) {
  const { step, undoLabel } = store.host;
  return (
    <ErrorBoundary
      resetKeys={[step.id, undoLabel]}
      fallbackRender={({ error }) => (
        <p className={styles.refusal} role="alert">
          {part} could not be drawn ({String(error)}). The keys still work, and so does Undo.
        </p>
      )}
    >
      {children}
    </ErrorBoundary>
  );
});
