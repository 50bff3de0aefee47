import { observer } from 'mobx-react-lite';
import { useState } from 'react';
import { store } from '../../link/store';
import { LookSettings } from './LookSettings';
import styles from './panels.module.css';
import { SoundSettings } from './SoundSettings';

const RemoteControl = observer(function RemoteControl() {
  const { address, token, problem } = store.host.server;
  // Hidden until asked for, since a console can be on a stream.
  const [shown, setShown] = useState(false);
  return (
    <section>
      <h3>Remote control</h3>
      {problem && <p className={styles.error}>{problem}</p>}
      <div className={styles.fields}>
        Address <code>{address ?? 'None'}</code>
        Token
        <div className={styles.row}>
          <code data-token>{shown ? token : '••••••••••••'}</code>
          <button type="button" onClick={() => setShown(!shown)}>
            {shown ? 'Hide' : 'Show'}
          </button>
          <button type="button" onClick={() => void navigator.clipboard.writeText(token)}>
            Copy
          </button>
        </div>
      </div>
    </section>
  );
});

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
        <RemoteControl />
        <OwnFolder />
      </div>
      <SoundSettings />
    </div>
  );
}
