import { observer } from 'mobx-react-lite';
import { formatMoney } from '@shared/kit/money';
import { useEvent, whammy } from '../view';
import { Routine } from './gremlin';
import styles from './RoutineStage.module.css';
import { use } from 'react';
import { InPreview } from '../../../stage/hooks';
import { WhammyMarker } from './Whammy';

/** A little theatre inside the ring, up until a routine ends or the game goes on. */
export const RoutineStage = observer(function RoutineStage() {
  const cue = useEvent('whammy');
  const isStill = use(InPreview);
  if (!cue || whammy().spinning || whammy().referee?.question) return null;
  return (
    <div key={cue.serial} className={styles.theatre} data-routine={cue.routine}>
      {isStill ? (
        <div className={styles.still}>
          <WhammyMarker />
        </div>
      ) : (
        <Routine name={cue.routine} amount={cue.amount > 0 ? formatMoney(cue.amount) : ''} />
      )}
    </div>
  );
});
