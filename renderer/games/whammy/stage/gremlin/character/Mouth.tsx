import type { ReactNode } from 'react';
import { BothSides, Cel } from '../drawing';
import { type Coat, PINK, SNOW, WHITE } from '../palette';

export type MouthShape = 'grin' | 'sneer' | 'laugh' | 'raspberry' | 'gape' | 'full' | 'wobbly';

const THROAT = '#4d0c38';

function SnaggleTooth({ x, y }: { x: number; y: number }): ReactNode {
  return <path d={`M${x - 11} ${y + 3}q3-20 15-31q8 13 7 26Z`} fill={WHITE} strokeWidth={5} />;
}

/** Hangs from its origin, so that it can waggle there. */
export function Tongue(): ReactNode {
  return (
    <>
      <Cel
        d="M-26 0Q0 6 26 0C38 40 28 72 0 72C-28 72-38 40-26 0Z"
        paint={PINK}
        shade="M-26 0Q0 6 26 0C38 40 28 72 0 72Q26 52 18 16L-29 13Z"
        shine="M-17 28Q-18 42-13 51"
      />
      <path d="M0 6V38" strokeWidth={4} />
    </>
  );
}

export function Mouth({ shape, coat }: { shape: MouthShape; coat: Coat }): ReactNode {
  switch (shape) {
    case 'grin':
      return (
        <>
          <Cel
            d="M-72 16Q0 52 72 14C62 58 30 73 0 73C-30 73-62 58-72 16Z"
            paint={SNOW}
            shade="M-56 48Q0 80 56 47Q34 73 0 73Q-34 73-56 48Z"
          />
          <path d="M-46 27L-42 59M-20 33L-18 70M8 34V72" strokeWidth={3.5} />
          <path d="M-80 20Q-76 11-66 10M80 18Q76 9 66 8" strokeWidth={5} />
          <path d="M24 69Q26 36 46 14Q56 36 52 53Z" fill={WHITE} strokeWidth={5} />
        </>
      );
    case 'sneer':
      return (
        <>
          <Cel d="M-50 44Q14 52 70 14C70 56 20 76-50 44Z" paint={SNOW} />
          <path d="M-4 45V58M17 40L19 58M-58 49Q-57 40-50 36M60 10Q72 7 79 16" strokeWidth={4} />
          <SnaggleTooth x={44} y={51} />
          <path d="M-4 73Q10 76 24 72" strokeWidth={4} />
        </>
      );
    case 'laugh':
      return (
        <>
          <path d="M-68 14Q0 42 68 14C66 66 34 96 0 96C-34 96-66 66-68 14Z" fill={THROAT} />
          <path d="M-36 82C-28 56 20 54 32 85Q-2 106-36 82Z" fill={PINK.base} strokeWidth={4} />
          <path d="M-68 14Q0 42 68 14L64 32Q0 56-64 32Z" fill={WHITE} strokeWidth={4} />
          <SnaggleTooth x={36} y={78} />
          <path d="M-77 18Q-73 9-63 8M77 18Q73 9 63 8" strokeWidth={5} />
        </>
      );
    case 'raspberry':
      return (
        <>
          <path d="M-64 22Q0 48 64 22C50 76-50 76-64 22Z" fill={THROAT} />
          <path d="M-73 26Q-69 17-59 16M73 26Q69 17 59 16" strokeWidth={5} />
          <SnaggleTooth x={46} y={46} />
        </>
      );
    case 'gape':
      return (
        <>
          <path d="M-84 22Q0 20 84 22C96 110 56 162 0 162C-56 162-96 110-84 22Z" fill={coat.skin.base} />
          <path d="M-72 24Q0 14 72 24C82 100 48 148 0 148C-48 148-82 100-72 24Z" fill={THROAT} />
          <path d="M-46 128C-34 92 34 92 46 128Q0 166-46 128Z" fill={PINK.base} strokeWidth={4} />
          <path
            d="M-70 24Q0 14 70 24L56 46L42 28L28 46L14 27L0 46L-14 27L-28 46L-42 28L-56 46Z"
            fill={WHITE}
            strokeWidth={4}
          />
          <SnaggleTooth x={40} y={128} />
        </>
      );
    case 'full':
      return (
        <>
          <BothSides>
            <Cel d="M62 6C128-16 150 84 58 82" paint={coat.skin} shine="M84 16Q100 16 107 30" />
            <path d="M44 32Q34 48 44 64" strokeWidth={5} />
          </BothSides>
          <path d="M-38 48Q-19 58 0 50T38 50" />
          <SnaggleTooth x={18} y={48} />
        </>
      );
    case 'wobbly':
      return (
        <>
          <path d="M-44 58Q-32 40-18 52T10 52T46 56" />
          <SnaggleTooth x={26} y={50} />
        </>
      );
  }
}
