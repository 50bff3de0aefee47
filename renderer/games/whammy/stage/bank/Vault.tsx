import { range } from 'es-toolkit';
import { scatter } from '../../../../stage/Confetti';
import styles from './Vault.module.css';

const BOLTS = 16;
const BAR_ROWS = [7, 6, 5, 4, 3];

function GoldBar({ x, y }: { x: number; y: number }) {
  return (
    <g transform={`translate(${x} ${y})`} stroke="#6b3500" strokeWidth={3} strokeLinejoin="round">
      <path d="M-58 0-46-50h92L58 0Z" fill="#f2a612" />
      <path d="M-46-50-38-62h76l8 12Z" fill="#fff0a3" />
      <path d="M-40-44h26l-12 38h-22Z" fill="#ffd95e" stroke="none" />
    </g>
  );
}

export function Coin({ size }: { size: number }) {
  return (
    <svg width={size} height={size} x={-size / 2} y={-size / 2} viewBox="-50 -50 100 100" aria-hidden>
      <circle r={46} fill="#ffc928" stroke="#7a3d00" strokeWidth={6} />
      <circle r={33} fill="#ffdf6b" stroke="#d98a06" strokeWidth={4} />
      <path d="M0-24 7-8l17 2-13 11 4 17L0 13l-15 9 4-17-13-11 17-2Z" fill="#d98a06" />
    </svg>
  );
}

/** A round vault with its door bolts drawn back, and gold piled inside. */
export function Vault() {
  return (
    <div className={styles.vault} aria-hidden>
      {range(BOLTS).map((index) => (
        <i key={index} className={styles.bolt} style={{ rotate: `${(360 * (index + 0.5)) / BOLTS}deg` }} />
      ))}
      <div className={styles.rim} />
      {range(2 * BOLTS).map((index) => (
        <i key={index} className={styles.rivet} style={{ rotate: `${(180 * index) / BOLTS}deg` }} />
      ))}
      <svg className={styles.inside} viewBox="-380 -380 760 760">
        {BAR_ROWS.toReversed().flatMap((count, row) =>
          range(count).map((index) => (
            <GoldBar key={`${row} ${index}`} x={(index - (count - 1) / 2) * 118} y={140 + row * 54} />
          )),
        )}
        {range(26).map((index) => (
          <g
            key={index}
            transform={`translate(${scatter(index, 0) * 560 - 280} ${322 + scatter(index, 1) * 60})`}
          >
            <Coin size={60} />
          </g>
        ))}
      </svg>
    </div>
  );
}
