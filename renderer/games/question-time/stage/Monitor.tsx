import { observer } from 'mobx-react-lite';
import { quiz } from '../view';
import { Dial, DialTag } from './Dial';
import { Ending, Interval } from './Interval';
import { StudioSet } from './StudioSet';
import styles from './StudioSet.module.css';
import { ArrowTower, StarTower } from './Towers';

/** The timer, large enough for the contestant to read across a hall. */
export const Monitor = observer(function Monitor() {
  const { clock, verdict, phase } = quiz();
  if (phase === 'over')
    return (
      <StudioSet screen="monitor">
        <Ending />
      </StudioSet>
    );
  return (
    <StudioSet screen="monitor">
      <StarTower />
      <ArrowTower />
      {clock || verdict ? (
        <div className={styles.monitor}>
          <DialTag height={160} />
          <Dial size={830} />
        </div>
      ) : (
        <Interval />
      )}
    </StudioSet>
  );
});
