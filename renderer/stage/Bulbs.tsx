import { range } from '@shared/lists';

interface BulbRingProps {
  size: number;
  count: number;
  bulb: number;
  lit: boolean;
  /** Draws only every other bulb, starting from this one, for a chase of two layers. */
  phase?: 0 | 1;
  className?: string;
}

/** Marquee bulbs round a circle. */
export function BulbRing({ size, count, bulb, lit, phase, className }: BulbRingProps) {
  const radius = size / 2 - bulb * 2;
  return (
    <svg
      className={className}
      width={size}
      height={size}
      viewBox={`${-size / 2} ${-size / 2} ${size} ${size}`}
      aria-hidden
    >
      {range(count)
        .filter((index) => phase === undefined || index % 2 === phase)
        .map((index) => (
          <g key={index} transform={`rotate(${(360 * index) / count}) translate(0 ${-radius})`}>
            <circle
              r={bulb * 1.8}
              fill={lit ? 'var(--trim-7)' : 'var(--trim-2)'}
              fillOpacity={lit ? 0.3 : 1}
            />
            <circle r={bulb * 1.15} fill={lit ? 'var(--trim-8)' : 'var(--trim-3)'} />
            <circle r={bulb * 0.8} fill={lit ? '#fff' : 'var(--trim-6)'} />
          </g>
        ))}
    </svg>
  );
}
