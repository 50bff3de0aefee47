import type { ReactNode } from 'react';
import { FitText } from './FitText';
import styles from './Logo.module.css';

/** The show's title in lights, under the game's mascot, in a square of this size. */
export function Logo({ size, mascot }: { size: number; mascot?: ReactNode }) {
  return (
    <div className={styles.logo} style={{ width: size, height: size }}>
      {mascot && (
        <div
          style={{ width: size * 0.5, height: size * 0.5, margin: `${-size * 0.1}px 0 ${-size * 0.07}px` }}
        >
          {mascot}
        </div>
      )}
      <FitText
        text="BIG BOARD"
        width={size * 0.9}
        height={size * 0.52}
        mostLines={3}
        ink="gold"
        className={styles.title}
      />
    </div>
  );
}
