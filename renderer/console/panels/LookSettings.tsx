import { observer } from 'mobx-react-lite';
import { LONGEST_TITLE } from '@shared/protocol/presentation';
import { store } from '../../link/store';
import { MediaSlots } from './MediaSlots';
import styles from './panels.module.css';
import { prefer } from './preferences';

const TEXTS = { title: 'Show title', holdingText: 'Holding screen text' } as const;

export const LookSettings = observer(function LookSettings() {
  const { preferences, pictureSlots } = store.host;
  return (
    <section>
      <h3>Look</h3>
      <div className={styles.fields}>
        {(['title', 'holdingText'] as const).map((field) => (
          <label key={field}>
            {TEXTS[field]}
            <input
              maxLength={LONGEST_TITLE}
              defaultValue={preferences[field]}
              onChange={(event) => prefer({ [field]: event.target.value })}
            />
          </label>
        ))}
        <label>
          Reduced flashing
          <input
            type="checkbox"
            defaultChecked={preferences.reducedFlashing}
            onChange={(event) => prefer({ reducedFlashing: event.target.checked })}
          />
        </label>
      </div>
      {store.host.gameFiles.kinds.includes('prizes') && (
        <p className={styles.soft}>
          A picture in your pictures folder that is named after a prize shows on that prize's slide.
        </p>
      )}
      <MediaSlots kind="pictures" slots={pictureSlots} own={store.audience.presentation.pictures} />
    </section>
  );
});
