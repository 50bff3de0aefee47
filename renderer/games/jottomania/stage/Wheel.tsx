import { observer } from 'mobx-react-lite';
import { useLayoutEffect, useRef } from 'react';
import { SPIN_MS, type Wedge, wedgeInWords } from '@shared/games/jottomania/rules/constants';
import { LEG_MS } from '@shared/games/jottomania/rules/wheel-path';
import type { JottoView } from '@shared/games/jottomania/views';
import { mainTime } from '../../../link/main-time';
import { store } from '../../../link/store';
import { classes } from '../../../stage/classes';
import { emWidth } from '../../../stage/fonts';
import styles from './Centre.module.css';
import { drawWheel } from './wheel-face';

/** With reduced flashing, the wheel only drifts at this speed. */
const CALM_DEGREES_A_MS = 0.03;

/** The wheel is drawn once, and the compositor turns it. A screen that connects during a spin joins it part way. */
export const Wheel = observer(function Wheel({ wheel }: { wheel: NonNullable<JottoView['wheel']> }) {
  const layer = useRef<HTMLCanvasElement>(null);
  const { angle, spin } = wheel;
  const { startedAt, from, to } = spin ?? {};
  const [fromMs = 0, fromDegrees = 0, toMs = 1, toDegrees = 0] = [
    from?.ms,
    from?.degrees,
    to?.ms,
    to?.degrees,
  ];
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
    // The animation runs past the end of this leg in case the next is late, but never past the end of the spin.
    const [start, speed] = calm
      ? [fromMs * CALM_DEGREES_A_MS, CALM_DEGREES_A_MS]
      : [fromDegrees, (toDegrees - fromDegrees) / (toMs - fromMs)];
    const duration = Math.min(SPIN_MS, toMs + LEG_MS) - fromMs;
    const turning = layer.current.animate(
      { transform: [`rotate(${angle + start}deg)`, `rotate(${angle + start + speed * duration}deg)`] },
      { duration, fill: 'both' },
    );
    turning.currentTime = mainTime() - startedAt - fromMs;
    return () => turning.cancel();
  }, [angle, startedAt, fromMs, fromDegrees, toMs, toDegrees, calm]);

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
