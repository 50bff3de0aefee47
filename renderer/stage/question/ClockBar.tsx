import type { Clock } from '@shared/kit/clock';
import { useLayoutEffect, useRef } from 'react';
import { mainTime, useSecondsLeft } from '../../link/main-time';
import { classes } from '../classes';

import styles from './ClockBar.module.css';

const HURRY_MS = 5000;
const LONGEST_IN_SECONDS = 120;

function Running({ endsAt, ms }: { endsAt: number; ms: number }) {
  const bar = useRef<HTMLElement>(null);
  const seconds = Math.max(1, useSecondsLeft(endsAt));
  useLayoutEffect(() => {
    const left = Math.max(0, endsAt - mainTime());
    const draining = bar.current?.animate(
      { transform: [`translateX(${(left / ms - 1) * 100}%)`, 'translateX(-100%)'] },
      { duration: left, fill: 'forwards' },
    );
    return () => draining?.cancel();
  }, [endsAt, ms]);
  return <Bar ref={bar} seconds={seconds} hurry={seconds * 1000 <= Math.min(HURRY_MS, ms / 2)} />;
}

function Bar({
  ref,
  seconds,
  hurry,
  left,
}: {
  ref?: React.Ref<HTMLElement>;
  seconds: number;
  hurry?: boolean;
  left?: number;
}) {
  return (
    <div className={classes(styles.clock, hurry && styles.hurry)} role="timer" data-clock>
      <span>
        <i
          ref={ref}
          style={left === undefined ? undefined : { transform: `translateX(${(left - 1) * 100}%)` }}
        />
      </span>
      <b>
        {seconds > LONGEST_IN_SECONDS
          ? `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`
          : seconds}
      </b>
    </div>
  );
}

/** A bar that drains, and the seconds that are left. It fills its parent, and is sized by that one's font. */
export function ClockBar({ endsAt, msLeft, ms }: Clock) {
  return endsAt === null ? (
    <Bar seconds={Math.ceil(msLeft / 1000)} left={msLeft / ms} />
  ) : (
    <Running key={endsAt} endsAt={endsAt} ms={ms} />
  );
}
