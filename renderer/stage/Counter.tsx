import { useLayoutEffect, useRef, useState } from 'react';
import { formatMoney } from '@shared/kit/money';
import { store } from '../link/store';
import { FitText, type FitTextProps } from './FitText';

const ROLL_MS = 650;
const FRAME_MS = 17;

/** A number on its way to `target`. It has moved by the first frame, and always ends exact. */
function useRolling(target: number, snap: boolean): number {
  const [shown, setShown] = useState(target);
  const latest = useRef(target);

  useLayoutEffect(() => {
    const from = latest.current;
    const began = performance.now() - FRAME_MS;
    const duration = snap || !store.lively || from === target ? 0 : ROLL_MS;
    let frame = 0;
    const step = (): void => {
      const progress = Math.min(1, (performance.now() - began) / duration);
      latest.current = Math.round(target + (from - target) * (1 - progress) ** 3);
      setShown(latest.current);
      if (progress < 1) frame = requestAnimationFrame(step);
    };
    step();
    return () => cancelAnimationFrame(frame);
  }, [target, snap]);

  return shown;
}

export function Counter({
  value,
  snap = false,
  format = formatMoney,
  ...text
}: Omit<FitTextProps, 'text'> & { value: number; snap?: boolean; format?: (value: number) => string }) {
  return <FitText text={format(useRolling(value, snap))} {...text} />;
}
