import { observer } from 'mobx-react-lite';
import { useEvent } from '../view';
import styles from './Clock.module.css';
import { common } from '@shared/kit/common-words';
import { store } from '../../../link/store';
import { classes } from '../../../stage/classes';
import { FitText } from '../../../stage/FitText';
import { ClockBar } from '../../../stage/question/ClockBar';

/** Shows the buzz-in clock while it runs, then "time's up" for a moment. `className` sets its position and size. */
export const Clock = observer(function Clock({ className }: { className: string | undefined }) {
  const { countdown } = store.audience;
  const timesUp = useEvent('time.up');
  if (countdown)
    return (
      <div className={classes(styles.clock, className)}>
        <ClockBar {...countdown} />
      </div>
    );
  if (!timesUp) return null;
  return (
    <div className={classes(styles.timesUp, className)} role="timer">
      <FitText text={common('timesUp').toUpperCase()} width={980} height={140} />
    </div>
  );
});
