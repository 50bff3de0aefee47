import type { ReactNode } from 'react';
import { Joint } from '../motion/Joint';
import { HITS_AT, PODIUM_MIDDLE } from './timing';

/** Pops up over the podium, hangs a moment, and drops on it to burst. */
export function Dropped({ children }: { children: ReactNode }): ReactNode {
  return (
    <Joint
      x={PODIUM_MIDDLE}
      y={{ 1: 130, 1.35: 112, [HITS_AT - 0.05]: [230, 'in'] }}
      turn={{ 0.7: -14, 0.95: 9, 1.2: -6, 1.5: 0 }}
      scale={{ 0.6: 0, 0.85: [1.08, 'out'], 1: 1, [HITS_AT + 0.06]: [0, 'cut'] }}
      squash={{ 1.35: 0, [HITS_AT - 0.07]: -0.16, [HITS_AT + 0.03]: 0.4 }}
    >
      {children}
    </Joint>
  );
}
