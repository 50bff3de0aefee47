import { observer } from 'mobx-react-lite';
import { store } from '../../link/store';
import { consoleOf } from '../../games/consoles';
import { MediaSlots } from './MediaSlots';
import styles from '../panels/panels.module.css';
import { SoundSettings } from './SoundSettings';

export const OwnFolder = observer(function OwnFolder() {
  return (
    <section>
      <h3>Your folder</h3>
      <div className={styles.row}>
        <code>{store.host.dataFolder}</code>
        <button type="button" onClick={() => void store.run('folder.open')}>
          Open my folder
        </button>
      </div>
    </section>
  );
});

const Pictures = observer(function Pictures() {
  const { picturesNote } = consoleOf();
  return (
    <section>
      <h3>Pictures</h3>
      {picturesNote && <p className={styles.soft}>{picturesNote}</p>}
      <MediaSlots kind="pictures" slots={store.host.pictureSlots} own={store.host.media.pictures} />
    </section>
  );
});

export function SettingsPanel() {
  return (
    <div className={styles.columns}>
      <div className={styles.stack}>
        <Pictures />
        <OwnFolder />
      </div>
      <SoundSettings />
    </div>
  );
}
