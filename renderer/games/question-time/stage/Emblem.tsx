import { range } from 'es-toolkit';
import { useId } from 'react';

const POINTS = range(10).map((index) => {
  const [radius, angle] = [index % 2 === 0 ? 48 : 24, (index * Math.PI) / 5];
  return `${(radius * Math.sin(angle)).toFixed(1)},${(4 - radius * Math.cos(angle)).toFixed(1)}`;
});

/** A cut star that fills its parent. An unlit one is a hollow socket. */
export function Star({ lit = true }: { lit?: boolean }) {
  const outline = POINTS.join(' ');
  return (
    <svg viewBox="-52 -52 104 104" width="100%" height="100%" strokeLinejoin="round" aria-hidden>
      <polygon
        points={outline}
        fill={lit ? '#ffb100' : '#021527'}
        stroke={lit ? '#5c2a00' : '#1a7598'}
        strokeWidth={lit ? 7 : 3}
      />
      {lit &&
        range(10).map((facet) => (
          <polygon
            key={facet}
            points={`0,4 ${POINTS[facet]} ${POINTS[(facet + 1) % 10]}`}
            fill={facet % 2 ? '#fff09a' : '#ffb912'}
          />
        ))}
    </svg>
  );
}

/** A stopwatch with a question on a star. */
export function Emblem() {
  const face = useId();
  return (
    <svg
      viewBox="-150 -165 300 300"
      width="100%"
      height="100%"
      stroke="#12082e"
      strokeWidth={7}
      strokeLinejoin="round"
      aria-hidden
    >
      <radialGradient id={face} cy="0.25" r="0.8">
        <stop stopColor="#25d8f0" />
        <stop offset="1" stopColor="#053c96" />
      </radialGradient>
      <rect x={-15} y={-142} width={30} height={30} fill="#c97a06" />
      <rect x={-34} y={-160} width={68} height={26} rx={10} fill="#ffd23f" />
      {[-42, 42].map((turn) => (
        <rect
          key={turn}
          x={-17}
          y={-142}
          width={34}
          height={30}
          rx={7}
          fill="#ff3d6e"
          transform={`rotate(${turn})`}
        />
      ))}
      <circle r={122} fill="#ffd23f" />
      <circle r={103} fill={`url(#${face})`} />
      <svg x={-102} y={-109} width={204} height={204} stroke="none">
        <Star />
      </svg>
      <path d="M-17-24a17 17 0 1 1 25 15Q0-4 0 5M0 26v1" fill="none" strokeWidth={14} strokeLinecap="round" />
    </svg>
  );
}
