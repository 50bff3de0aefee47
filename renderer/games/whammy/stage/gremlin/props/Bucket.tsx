import { say } from '@shared/games/whammy/words';
import type { ReactNode } from 'react';
import { Art, Cel, Lettering, Tube } from '../drawing';
import { INK, LIME, STEEL } from '../palette';

/** Brimming with goo, and centred on its origin: about 200 wide and 190 high. */
export function Bucket(): ReactNode {
  return (
    <Art>
      <Cel
        d="M-88-76C-84-112-44-104-30-100C-6-122 30-114 40-100C64-110 88-100 88-76Z"
        paint={LIME}
        shine="M-8-100H10"
      />
      <Cel
        d="M-92-72H92L70 76Q0 96-70 76Z"
        paint={STEEL}
        shade="M58-72H92L70 76Q40 85 10 86Q40 76 46 60Z"
        shine="M-68-16L-57 58"
      />
      <Tube d="M-94-74H94" width={12} color={STEEL.base} />
      <Cel d="M-70-84V-46Q-60-28-50-46Q-44-62-36-56Q-22-44-18-84" paint={LIME} />
      <Lettering y={14} size={56} color={INK}>
        {say('goo')}
      </Lettering>
    </Art>
  );
}
