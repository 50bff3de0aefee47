import type { ReactNode } from 'react';
import { Art, Cel } from '../drawing';
import { BLUE, SNOW } from '../palette';

/** Centred on its origin: about 240 wide and 170 high. */
export function Pillow(): ReactNode {
  return (
    <Art>
      <Cel
        d="M-120-82Q-96-68-80-72Q0-92 80-72Q96-68 120-82Q106-58 110-40Q120 0 110 40Q106 58 120 82Q96 68 80 72Q0 92-80 72Q-96 68-120 82Q-106 58-110 40Q-120 0-110-40Q-106-58-120-82Z"
        paint={SNOW}
        shade="M110-40Q120 0 110 40Q106 58 120 82Q96 68 80 72Q0 92-80 72Q40 66 84 46Q104 10 110-40Z"
      >
        <path
          d="M-60-76Q-78 0-60 76M-20-81Q-26 0-20 81M20-81Q26 0 20 81M60-76Q78 0 60 76"
          stroke={BLUE.base}
          strokeWidth={15}
          strokeLinecap="butt"
        />
      </Cel>
      <path d="M-104-62L-88-48M104-62L88-48M-104 62L-88 48M104 62L88 48" strokeWidth={4} />
    </Art>
  );
}
