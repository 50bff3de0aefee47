import { observer } from 'mobx-react-lite';
import { formatMoney } from '@shared/kit/money';
import { useEvent, whammy } from '../view';
import { Routine } from './gremlin';
import styles from './RoutineStage.module.css';
import { use } from 'react';
import { InPreview } from '../../../stage/hooks';
import { WhammyMarker } from './Whammy';
import { range } from '@shared/lists';

/** Flat shapes, since it is drawn in the frame that answers the whammy. */
function Scenery() {
  return (
    <svg className={styles.scenery} viewBox="0 0 1100 668" fill="none" aria-hidden>
      <path d="M0 267H1100" stroke="var(--set-2)" strokeWidth={534} strokeDasharray="26 48" />
      <path d="M0 534H1100V668H0Z" fill="var(--set-4)" />
      <path d="M340 0H760L1056 608H44Z" fill="#fff" fillOpacity={0.12} />
      <ellipse cx={550} cy={608} rx={506} ry={56} fill="var(--set-6)" />
      {range(10).map((swag) => (
        <circle
          key={swag}
          cx={55 + 110 * swag}
          r={64}
          fill="var(--wrong-5)"
          stroke="var(--trim-8)"
          strokeWidth={5}
        />
      ))}
    </svg>
  );
}

/** A little theatre inside the ring, up until a routine ends or the game goes on. */
export const RoutineStage = observer(function RoutineStage() {
  const cue = useEvent('whammy');
  const isStill = use(InPreview);
  if (!cue || whammy().spinning || whammy().referee?.question) return null;
  return (
    <div key={cue.serial} className={styles.theatre} data-routine={cue.routine}>
      <Scenery />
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
