import type { ReactNode } from 'react';
import { BulbRing } from './Bulbs';
import { Logo } from './Logo';
import styles from './LogoCard.module.css';
import { Backdrop } from './Stage';

export function Rays() {
  return <Backdrop className={styles.rays} />;
}

export function Medal({ mascot }: { mascot?: ReactNode }) {
  return (
    <div className={styles.medal}>
      <BulbRing size={900} count={52} bulb={12} className={styles.bulbs} />
      <Logo size={700} mascot={mascot} />
    </div>
  );
}

/** A whole screen given to the show's logo. */
export function LogoCard({ mascot, children }: { mascot?: ReactNode; children?: ReactNode }) {
  return (
    <div className={styles.card} data-screen="logo">
      <Rays />
      <Medal mascot={mascot} />
      {children}
    </div>
  );
}
