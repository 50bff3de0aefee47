import { useEffect, useState } from 'react';
import { SLIDE_COUNT } from '@shared/games/whammy/rules/ring';

const JUMP_MS = 250;

/** A light that jumps over the editor's slides, to give a feel for the board. It doesn't affect the show. */
export function useTestSpin(): { lit: number | undefined; spinning: boolean; toggle(): void; clear(): void } {
  const [lit, setLit] = useState<number>();
  const [spinning, setSpinning] = useState(false);
  const jump = (): void => setLit(Math.floor(Math.random() * SLIDE_COUNT));
  useEffect(() => {
    const timer = spinning ? setInterval(jump, JUMP_MS) : undefined;
    return () => clearInterval(timer);
  }, [spinning]);
  return {
    lit,
    spinning,
    toggle() {
      if (!spinning) jump();
      setSpinning(!spinning);
    },
    clear() {
      setSpinning(false);
      setLit(undefined);
    },
  };
}
