import { clamp } from 'es-toolkit';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { MOST_MARGIN } from '@shared/protocol/outputs';
import { store } from '../link/store';
import styles from './Fitted.module.css';

interface FittedProps {
  label: string;
  /** On each side, in per cent. */
  margin: number;
  isMirrored: boolean;
  children: ReactNode;
}

/** Its border shows what a projector crops, and its circle whether the picture is stretched. */
function TestCard({ label }: { label: string }) {
  return (
    <div className={styles.card} data-test-card>
      <i />
      <p>{label}</p>
      <span />
    </div>
  );
}

/** Fits a screen to its display. */
export const Fitted = observer(function Fitted({ label, margin, isMirrored, children }: FittedProps) {
  return (
    <div
      className={styles.fitted}
      style={{ inset: `${clamp(margin || 0, 0, MOST_MARGIN)}%`, ...(isMirrored && { scale: '-1 1' }) }}
      data-fitted
    >
      {children}
      {store.audience.presentation.showsTestCard && <TestCard label={label} />}
    </div>
  );
});
