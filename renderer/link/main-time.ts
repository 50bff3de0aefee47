import { useEffect, useState } from 'react';

let offset = 0;

/** Main's clock, which deadlines are on. */
export function mainTime(): number {
  return performance.now() + offset;
}

export function setMainTime(now: number): void {
  offset = now - performance.now();
}

/** Whole seconds until a deadline on main's clock, rounded up. */
export function useSecondsLeft(endsAt: number): number {
  const [now, setNow] = useState(() => mainTime());
  const left = Math.max(0, endsAt - now);
  useEffect(() => {
    const timer = left > 0 ? setTimeout(() => setNow(mainTime()), left % 1000 || 1000) : undefined;
    return () => clearTimeout(timer);
  }, [left]);
  return Math.ceil(left / 1000);
}
