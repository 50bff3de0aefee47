import { observer } from 'mobx-react-lite';
import { LIMITS } from '@shared/limits';
import { consoleOf } from '../../games/consoles';
import { store } from '../../link/store';
import { MediaSlots } from './MediaSlots';
import styles from '../panels/panels.module.css';
import { prefer } from '../panels/preferences';

const TEXTS = { title: 'Show title', holdingText: 'Holding screen text' } as const;

const SWITCHES = { reducedFlashing: 'Reduced flashing', explainOnAir: 'Explanations on air' } as const;

export const LookSettings = observer(function LookSettings() {
  const { preferences, pictureSlots } = store.host;
  const { picturesNote } = consoleOf();
  return (
    <section>
      <h3>Look</h3>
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
      {picturesNote && <p className={styles.soft}>{picturesNote}</p>}
      <MediaSlots kind="pictures" slots={pictureSlots} own={store.host.media.pictures} />
    </section>
  );
});
