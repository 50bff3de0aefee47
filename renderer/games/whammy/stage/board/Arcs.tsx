import styles from './Board.module.css';

const ARCS = [
  [381, 'pop'],
  [449, 'set'],
  [519, 'neon'],
  [591, 'set'],
] as const;
/** Widths and opacities. Flat bands glow nearly as well as a gradient, and are drawn in a tenth of the time. */
const GLOW = [
  [52, 0.12],
  [34, 0.16],
  [18, 0.3],
] as const;

/** Neon arcs that spread from the centre circle. */
export function Arcs() {
  return (
    <div className={styles.set} data-backdrop>
      <svg viewBox="-558 -344 1116 688" fill="none" aria-hidden>
        {[560, 490, 420].map((radius) => (
          <circle key={radius} r={radius} fill="var(--set-4)" fillOpacity={0.25} />
        ))}
        <circle r={352} stroke="var(--pop-6)" strokeWidth={28} strokeOpacity={0.3} />
        {ARCS.map(([radius, color]) => (
          <g key={radius} stroke={`var(--${color}-6)`}>
            {GLOW.map(([width, opacity]) => (
              <circle key={width} r={radius} strokeWidth={width} strokeOpacity={opacity} />
            ))}
            <circle r={radius} strokeWidth={4} stroke={`var(--${color}-9)`} />
          </g>
        ))}
      </svg>
    </div>
  );
}
