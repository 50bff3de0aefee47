import { range } from 'es-toolkit';
import styles from './Confetti.module.css';
import { vars } from './classes';
import { useEntrance } from './hooks';

const PIECES = 84;
const COLORS = ['trim-8', 'pop-6', 'neon-7', 'lettering', 'right-7', 'trim-7'].map(
  (name) => `var(--${name})`,
);

/** Evenly spread values from 0 to 1 that look random, and are the same on every screen. */
export function scatter(index: number, stream: number): number {
  return ((index + 1) * Math.sqrt([2, 3, 5, 7, 11][stream] ?? 13)) % 1;
}

export function Confetti() {
  if (!useEntrance()) return null;
  return (
    <div className={styles.confetti} aria-hidden>
      {range(PIECES).map((index) => (
        <i
          key={index}
          style={{
            left: `${scatter(index, 0) * 100}%`,
            background: COLORS[index % COLORS.length],
            animationDelay: `${scatter(index, 1) * 3 - 0.6}s`,
            animationDuration: `${2.4 + scatter(index, 2) * 1.4}s`,
            ...vars({
              drift: `${scatter(index, 3) * 400 - 200}px`,
              turn: `${500 + scatter(index, 4) * 700}deg`,
            }),
          }}
        />
      ))}
    </div>
  );
}
