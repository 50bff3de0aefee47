import { observer } from 'mobx-react-lite';
import { useLayoutEffect, useRef } from 'react';
import { SPIN_MS, wedgeInWords, type Wedge } from '@shared/games/jottomania/rules/constants';
import type { JottoView } from '@shared/games/jottomania/views';
import { store } from '../../../link/store';
import styles from './Centre.module.css';
import { drawWheel } from './wheel-face';
import { mainTime } from '../../../link/main-time';
import { classes } from '../../../stage/classes';
import { emWidth } from '../../../stage/fonts';

/** Steady friction, which the sound's pegs follow too. */
const SLOWING = 'cubic-bezier(0.333, 0.667, 0.667, 1)';

/** One ready-drawn layer, turned by the compositor. A screen that connects during a spin joins it part way. */
export const Wheel = observer(function Wheel({ wheel }: { wheel: NonNullable<JottoView['wheel']> }) {
  const layer = useRef<HTMLCanvasElement>(null);
  const { angle, spin } = wheel;
  const { degrees = 0, startedAt } = spin ?? {};
  const calm = store.audience.presentation.reducedFlashing;
  const wedges = JSON.stringify(wheel.wedges);
  const look = JSON.stringify([store.audience.presentation.dress, emWidth('0', 'display', null)]);
  useLayoutEffect(() => {
    const draw = (): void => {
      if (layer.current) drawWheel(layer.current, JSON.parse(wedges) as Wedge[]);
    };
    draw();
    addEventListener('resize', draw);
    return () => removeEventListener('resize', draw);
  }, [wedges, look]);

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
    <canvas
      ref={layer}
      className={classes(styles.wheel, spin && styles.turning)}
      style={{ transform: `rotate(${angle}deg)` }}
      aria-label={wheel.wedges.map(wedgeInWords).join(', ')}
      data-wheel
    />
  );
});
