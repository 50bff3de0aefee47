import type { ReactNode } from 'react';
import { useSecondsLeft } from '../../link/main-time';

/** Draws minutes and seconds to a deadline on main's clock. They are empty once it has passed. */
export function TimeLeft({ endsAt, children }: { endsAt: number; children: (text: string) => ReactNode }) {
  const seconds = useSecondsLeft(endsAt);
  return children(seconds > 0 ? `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}` : '');
}
