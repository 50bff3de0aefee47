import { formatRisk } from '@shared/games/dont-go-to-jail/rules/dice';
import { SETS } from '@shared/games/dont-go-to-jail/rules/scoring';
import { formatNumber } from '@shared/kit/money';
import { observer } from 'mobx-react-lite';
import { jail } from '../view';
import styles from './console.module.css';

export const Details = observer(function Details() {
  const { round, rounds, goal, phase, words, risk, sets } = jail();
  return (
    <dl className={styles.readouts}>
      <div>
        <dt>Round</dt>
        <dd>{goal === null ? `${round} of ${rounds}` : `${round}, to ${formatNumber(goal)}`}</dd>
      </div>
      <div>
        <dt>Words showing</dt>
        <dd>{words.join(' ') || 'None'}</dd>
      </div>
      <div>
        <dt>Jail risk, next roll</dt>
        <dd data-next-risk>{phase === 'over' ? '–' : formatRisk(risk)}</dd>
      </div>
      <div>
        <dt>Sets held</dt>
        <dd className={styles.sets}>
          {sets
            .filter(({ held }) => held > 0)
            .map(({ property, held, needed }) => `${SETS[property].label} ${held}/${needed}`)
            .join(' · ') || 'None'}
        </dd>
      </div>
    </dl>
  );
});
