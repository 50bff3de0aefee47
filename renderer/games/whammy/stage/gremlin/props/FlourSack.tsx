import { say } from '@shared/games/whammy/words';
import type { ReactNode } from 'react';
import { Art, Cel, Lettering } from '../drawing';
import { BLUE, LINEN, WHITE } from '../palette';

/** Centred on its origin: about 240 wide and 200 high. */
export function FlourSack(): ReactNode {
  return (
    <Art>
      <Cel
        d="M-84-72L-110-104L-66-88Q0-102 66-88L110-104L84-72C128-30 128 40 100 74L118 100L76 90Q0 104-76 90L-118 100L-100 74C-128 40-128-30-84-72Z"
        paint={LINEN}
        shade="M84-72C128-30 128 40 100 74L118 100L76 90Q0 104-76 90Q50 88 82 56Q108 0 84-72Z"
        shine="M-98-20Q-92-46-74-62"
      />
      <path d="M-56-70Q0-82 56-70" strokeWidth={4} strokeDasharray="8 12" />
      <ellipse cy={6} rx={88} ry={46} fill={BLUE.shade} />
      <Lettering y={6} size={50} color={WHITE}>
        {say('flour')}
      </Lettering>
    </Art>
  );
}
