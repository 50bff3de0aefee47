import { observer } from 'mobx-react-lite';
import { LIMITS } from '@shared/limits';
import { store } from '../../link/store';
import styles from '../panels/panels.module.css';
import { prefer } from '../panels/preferences';

const TEXTS = { title: 'Show title', holdingText: 'Holding screen text' } as const;

const SWITCHES = { reducedFlashing: 'Reduced flashing', explainOnAir: 'Explanations on air' } as const;

export const OnAirSettings = observer(function OnAirSettings() {
  const { preferences } = store.host;
  return (
    <section>
      <h3>On the screens</h3>
      <div className={styles.fields}>
        {(['title', 'holdingText'] as const).map((field) => (
          <label key={field}>
            {TEXTS[field]}
            <input
              maxLength={LIMITS.titleLength}
              defaultValue={preferences[field]}
              onChange={(event) => prefer({ [field]: event.target.value })}
            />
          </label>
        ))}
        {(['reducedFlashing', 'explainOnAir'] as const).map((field) => (
          <label key={field}>
            {SWITCHES[field]}
            <input
              type="checkbox"
              defaultChecked={preferences[field]}
              onChange={(event) => prefer({ [field]: event.target.checked })}
            />
          </label>
        ))}
      </div>
    </section>
  );
});
