import type { Face } from '@shared/games/dont-go-to-jail/rules/dice';

const INK = '#12082e';

const HOUSE = 'M50 4 8 32h10v26h24V40h16v18h24V32h10L76 21V8H66v7z';
const PATHS: Partial<Record<Face, string>> = {
  RR: 'M8 6h32v6h-4v12h28l-4-16h18l-4 16h8v18l12 12H78a9 9 0 0 1-17 0h-4a9 9 0 0 1-17 0h-2a14 14 0 0 1-26-8V12H8zm11 8v12h10V14z',
  WW: 'M50 1C43 14 29 26 29 39a21 21 0 0 0 42 0C71 26 57 14 50 1z',
  ELEC: 'M58 0 28 35h18l-6 26 32-38H53z',
  WILD: 'm50 0 9 21 23 2-17 15 5 22-20-12-20 12 5-22-17-15 23-2z',
};

/** The picture above a face's lettering. */
export function FaceIcon({ face }: { face: Face }) {
  return (
    <svg viewBox="0 -4 100 70" width="58%" aria-hidden>
      <path
        d={PATHS[face] ?? HOUSE}
        fill={face === 'ELEC' ? '#ffe14d' : face === 'WW' ? '#9ff0ff' : '#fff'}
        fillRule="evenodd"
        stroke={INK}
        strokeWidth={7}
        strokeLinejoin="round"
        paintOrder="stroke"
      />
    </svg>
  );
}

/** A worried die behind bars. */
export function Emblem() {
  return (
    <svg viewBox="0 0 200 200" width="100%" height="100%" aria-hidden>
      <g stroke={INK} strokeWidth={6} strokeLinecap="round" strokeLinejoin="round">
        <rect x={18} y={18} width={164} height={164} rx={34} fill="#c9d3f2" />
        <rect x={24} y={22} width={152} height={142} rx={30} fill="#fff" stroke="none" />
        <path d="m66 62 22-10m46 10-22-10M82 134q18-18 36 0" fill="none" />
        <g fill={INK} stroke="none">
          <circle cx={80} cy={88} r={14} />
          <circle cx={120} cy={88} r={14} />
          <circle cx={84} cy={83} r={5} fill="#fff" />
          <circle cx={124} cy={83} r={5} fill="#fff" />
        </g>
        <g fill="#ffb300" strokeWidth={5}>
          {[8, 44, 142, 178].map((x) => (
            <rect key={x} x={x} y={10} width={14} height={180} />
          ))}
          <rect x={3} y={3} width={194} height={18} rx={7} />
          <rect x={3} y={179} width={194} height={18} rx={7} />
        </g>
        <rect x={35} y={118} width={32} height={28} rx={12} fill="#fff" strokeWidth={5} />
        <rect x={133} y={118} width={32} height={28} rx={12} fill="#fff" strokeWidth={5} />
      </g>
    </svg>
  );
}
