import { useId } from 'react';
import { Backdrop } from '../../../../stage/Stage';
import styles from './BigBank.module.css';

/** Deposit boxes, drawn as one flat pattern because layers of tiled gradients are slow to rasterise. */
export function Wall() {
  const box = useId();
  return (
    <Backdrop className={styles.wall}>
      <svg aria-hidden>
        <pattern id={box} width={160} height={108} patternUnits="userSpaceOnUse">
          <path d="M0 0H160V108H0Z" fill="var(--set-1)" />
          <path d="M4 4H160V108H4Z" fill="var(--set-5)" />
          <path d="M7 7H160V108H7Z" fill="var(--set-3)" />
          <path d="M7 7H160V24L7 84Z" fill="var(--set-4)" fillOpacity={0.6} />
          <circle cx={80} cy={54} r={7.5} fill="var(--set-1)" stroke="var(--trim-7)" strokeWidth={6} />
        </pattern>
        <rect width="100%" height="100%" fill={`url(#${box})`} />
      </svg>
    </Backdrop>
  );
}
