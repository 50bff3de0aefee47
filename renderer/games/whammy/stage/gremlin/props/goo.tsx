import type { ReactNode } from 'react';
import { Art, Cel } from '../drawing';
import { LIME } from '../palette';

/** A stream of goo that pours 440 pixels down from its origin. */
export function GooStream(): ReactNode {
  return (
    <Art>
      <Cel
        d="M-30 0Q0-24 40 0C30 100 26 160 36 250S60 440 0 440S-44 330-36 250S-50 90-30 0Z"
        paint={LIME}
        shade="M22-8L40 0C30 100 26 160 36 250S60 440 0 440C40 400 16 300 14 230S12 90 22-8Z"
        shine="M-22 50V130M-20 290L-23 370"
      />
    </Art>
  );
}

/** Centred on its origin, and about 460 wide. */
export function GooPuddle(): ReactNode {
  return (
    <Art>
      <Cel
        d="M-150-24C-100-52-40-36 0-44S120-46 150-24C240-30 256 6 180 10C150 30 60 18 20 24S-120 28-160 12C-256 14-246-26-150-24Z"
        paint={LIME}
        shade="M-160 12Q20 8 222-10Q226 8 180 10C150 30 60 18 20 24S-120 28-160 12Z"
        shine="M-120-20Q-90-30-56-26M60-28H96"
      />
      <circle cx={10} cy={-40} r={17} fill={LIME.light} strokeWidth={4} />
      <circle cx={130} cy={-26} r={10} fill={LIME.light} strokeWidth={4} />
    </Art>
  );
}
