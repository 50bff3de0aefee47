import { observer } from 'mobx-react-lite';
import { vars } from '../../../stage/classes';
import { FitText } from '../../../stage/FitText';
import { useSecondsLeft } from '../../../stage/hooks';
import { useEvent, whammy } from '../view';
import styles from './Clock.module.css';

function Countdown({ endsAt, ms, size }: { endsAt: number; ms: number; size: number }) {
  const seconds = Math.max(1, useSecondsLeft(endsAt));
  return (
    <div
      className={styles.clock}
      style={vars({ size: `${size}px`, left: `${(seconds * 100_000) / ms}%` })}
      role="timer"
    >
      <FitText text={String(seconds)} width={size} height={size * 0.66} />
    </div>
  );
}

/** The buzz-in clock while it runs, then "time's up" for a moment. */
export const Clock = observer(function Clock({ size }: { size: number }) {
  const { clock } = whammy();
  const timesUp = useEvent('time.up');
  if (clock) return <Countdown key={clock.endsAt} endsAt={clock.endsAt} ms={clock.ms} size={size} />;
  if (!timesUp) return null;
  return (
    <div className={styles.timesUp} style={vars({ size: `${size}px` })} role="timer">
      <FitText text={["TIME'S", 'UP!']} width={size * 0.74} height={size * 0.56} />
    </div>
  );
});
