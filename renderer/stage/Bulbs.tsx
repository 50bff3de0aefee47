interface BulbRingProps {
  size: number;
  count: number;
  bulb: number;
  className?: string;
}

/** Marquee bulbs round a circle. */
export function BulbRing({ size, count, bulb, className }: BulbRingProps) {
  const radius = size / 2 - bulb * 2;
  // Each bulb is a round dash of zero length, so the ring takes three shapes however many bulbs it has.
  const ring = { r: radius, pathLength: count, strokeDasharray: '0 1' };
  return (
    <svg
      className={className}
      width={size}
      height={size}
      viewBox={`${-size / 2} ${-size / 2} ${size} ${size}`}
      fill="none"
      strokeLinecap="round"
      aria-hidden
    >
      <circle {...ring} strokeWidth={bulb * 3.6} stroke="var(--trim-7)" strokeOpacity={0.3} />
      <circle {...ring} strokeWidth={bulb * 2.3} stroke="var(--trim-8)" />
      <circle {...ring} strokeWidth={bulb * 1.6} stroke="#fff" />
    </svg>
  );
}
