import { observer } from 'mobx-react-lite';
import { useEffect, useState } from 'react';
import { store } from '../../link/store';
import { DraftInput } from '../people/DraftInput';
import styles from '../panels/panels.module.css';

const PATIENCE_MS = 30_000;

function NobodyCame() {
  const [waited, setWaited] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setWaited(true), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <details open={waited} className={waited ? styles.warning : styles.soft}>
      <summary>No other device has arrived yet. If one can't connect…</summary>
      <ul>
        <li>It must be on the same Wi-Fi as this computer, with mobile data and any VPN off.</li>
        <li>This computer's firewall must let Big Board accept connections on private networks.</li>
        <li>Guest and hotel Wi-Fi often keep devices apart. Join them all to one phone's hotspot instead.</li>
      </ul>
    </details>
  );
}

export const Network = observer(function Network() {
  const { lan, network, reached, problem, shared, publicUrl } = store.host.server;
  return (
    <section className={styles.list}>
      {problem && <p className={styles.error}>{problem}</p>}
      <div className={styles.row}>
        <button type={lan ? 'button' : 'submit'} onClick={() => void store.run('network.set', { on: !lan })}>
          {lan ? 'Close to this network' : 'Open to this network'}
        </button>
        {!lan && (
          <span className={styles.soft}>
            Only this computer can connect. Phones and tablets need the network.
          </span>
        )}
        {lan && network.length === 0 && (
          <span className={styles.warning}>This computer is on no network. Join a Wi-Fi.</span>
        )}
        {network.length > 0 && (
          <label className={styles.row}>
            Address to hand out
            <select
              value={shared}
              onChange={({ target }) => void store.run('network.choose', { address: target.value })}
            >
              {network.map(({ adapter, address }) => (
                <option key={address} value={address}>
                  {address} ({adapter})
                </option>
              ))}
            </select>
          </label>
        )}
      </div>
      {lan && !reached && <NobodyCame />}
      <details open={publicUrl !== null} className={styles.soft}>
        <summary>Players far away</summary>
        <div className={styles.row}>
          The address of your tunnel or proxy, which the codes then carry
          <DraftInput
            aria-label="Public address"
            size={32}
            value={publicUrl ?? ''}
            placeholder="https://quiz.example.org"
            save={(url) => store.run('network.public', { url })}
          />
        </div>
      </details>
    </section>
  );
});
