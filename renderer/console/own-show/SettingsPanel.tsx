import { observer } from 'mobx-react-lite';
import { store } from '../../link/store';
import { LookSettings } from './LookSettings';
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

export function SettingsPanel() {
  return (
    <div className={styles.columns}>
      <div className={styles.stack}>
        <LookSettings />
        <OwnFolder />
      </div>
      <SoundSettings />
    </div>
  );
}
