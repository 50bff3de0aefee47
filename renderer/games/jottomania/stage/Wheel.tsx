import { observer } from 'mobx-react-lite';
import { useLayoutEffect, useMemo, useRef } from 'react';
import { SPIN_MS, type Wedge } from '@shared/games/jottomania/rules/constants';
import type { JottoView } from '@shared/games/jottomania/views';
import { store } from '../../../link/store';
import styles from './Centre.module.css';
import { WheelFace } from './WheelFace';
import { mainTime } from '../../../link/main-time';

/** Steady friction, which the sound's pegs follow too. */
const SLOWING = 'cubic-bezier(0.333, 0.667, 0.667, 1)';

/** One ready-drawn layer, turned by the compositor. A screen that connects during a spin joins it part way. */
export const Wheel = observer(function Wheel({ wheel }: { wheel: NonNullable<JottoView['wheel']> }) {
  const layer = useRef<HTMLDivElement>(null);
  const { angle, spin } = wheel;
  const { degrees = 0, startedAt } = spin ?? {};
  const calm = store.audience.presentation.reducedFlashing;
  const wedges = JSON.stringify(wheel.wedges);
  const face = useMemo(() => <WheelFace wedges={JSON.parse(wedges) as Wedge[]} />, [wedges]);

  useLayoutEffect(() => {
    if (startedAt === undefined || !layer.current) return undefined;
    const end = angle + (calm ? degrees % 360 || 360 : degrees);
    const turning = layer.current.animate(
      { transform: [`rotate(${angle}deg)`, `rotate(${end}deg)`] },
      { duration: SPIN_MS, easing: SLOWING, fill: 'both' },
    );
    turning.currentTime = mainTime() - startedAt;
    return () => turning.cancel();
  }, [angle, degrees, startedAt, calm]);

  return (
    <div ref={layer} className={styles.wheel} style={{ transform: `rotate(${angle}deg)` }} data-wheel>
      {face}
    </div>
  );
});
