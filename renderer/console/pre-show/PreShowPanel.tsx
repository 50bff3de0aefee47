import { preShowChecks } from '@shared/desk/pre-show';
import { CircleCheck, TriangleAlert } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { useEffect } from 'react';
import { store } from '../../link/store';
import { classes } from '../../stage/classes';
import { ownMediaProblems } from '../../stage/own-media';
import { soundProblems } from '../../stage/sound';
import { ActionButton } from '../ActionButton';
import { midiConnection } from '../production/midi';
import { useMediaTrials } from './media-trials';
import styles from '../panels/panels.module.css';

export const PreShowPanel = observer(function PreShowPanel() {
  useEffect(() => void store.run('media.scan'), []);
  const trials = useMediaTrials(store.host.unready.toTry);
  const checks = preShowChecks(
    store.host,
    store.audience,
    [...soundProblems(), ...ownMediaProblems()],
    trials,
    midiConnection.get(),
  );
  return (
    <div className={styles.stack}>
      {checks.map(({ subject, fine, findings }) => (
        <section key={subject} className={styles.list} aria-label={subject}>
          <h3>{subject}</h3>
          {findings.length === 0 && (
            <div className={styles.finding}>
              <CircleCheck size={18} color="var(--good)" /> {fine}
            </div>
          )}
          {findings.map(({ text, mendAt }, index) => (
            <div key={index} className={styles.finding} data-finding>
              <TriangleAlert size={18} className={styles.warning} />{' '}
              <span className={styles.warning}>{text}</span>
              {mendAt && (
                <button type="button" onClick={() => void store.send({ type: 'command', id: mendAt })}>
                  Go there
                </button>
              )}
            </div>
          ))}
        </section>
      ))}
      <div className={classes(styles.row, styles.foot)}>
        <button type="submit" className={styles.goLive} onClick={() => void store.run('go-live')}>
          Go live
        </button>

        <span className={styles.soft}>
          It ends any rehearsal, puts on air what is waiting, lifts Holding, and begins the running order if
          there is one.
        </span>
        <ActionButton id="diagnostics.save" look="inline" />
      </div>
    </div>
  );
});
