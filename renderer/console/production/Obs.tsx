import { observer } from 'mobx-react-lite';
import { store } from '../../link/store';
import { useDraft } from '../panels/drafts';
import shared from '../panels/panels.module.css';
import { ConnectionLine } from './ConnectionLine';

/** Suggests OBS's scenes to an input whose `list` is "obs-scenes". */
export const SceneList = observer(function SceneList() {
  return (
    <datalist id="obs-scenes">
      {store.host.production.obs.scenes.map((scene) => (
        <option key={scene}>{scene}</option>
      ))}
    </datalist>
  );
});

export const Obs = observer(function Obs() {
  const { isOn, port: stored, hasPassword, followsCamera, connection, built } = store.host.production.obs;
  const [port, setPort] = useDraft(`OBS port ${stored}`, String(stored));
  const [password, setPassword] = useDraft('OBS password', '');
  return (
    <form
      className={shared.list}
      onSubmit={(event) => {
        event.preventDefault();
        void store.run('obs.connect', { port: Number(port), ...(password && { password }) });
        setPassword('');
      }}
    >
      <h3>OBS on this computer</h3>
      <div className={shared.row}>
        <label className={shared.row}>
          Port{' '}
          <input
            type="number"
            required
            min={1}
            max={65_535}
            value={port}
            onChange={({ target }) => setPort(target.value)}
          />
        </label>
        <label className={shared.row}>
          Password{' '}
          <input
            type="password"
            autoComplete="off"
            placeholder={hasPassword ? 'Saved' : ''}
            value={password}
            onChange={({ target }) => setPassword(target.value)}
          />
        </label>
        <button type="submit">Connect and build the scenes</button>
        {isOn && (
          <button type="button" onClick={() => void store.run('obs.change', { isOn: false })}>
            Disconnect
          </button>
        )}
      </div>
      {isOn ? (
        <ConnectionLine
          connection={{ ...connection, says: `${connection.says} ${connection.state === 'up' ? built : ''}` }}
        />
      ) : (
        <span className={shared.soft}>
          OBS has both under Tools, then WebSocket Server Settings. Your own scenes are left alone.
        </span>
      )}
      {isOn && (
        <label className={shared.row}>
          <input
            type="checkbox"
            checked={followsCamera}
            onChange={({ target }) => void store.run('obs.change', { followsCamera: target.checked })}
          />
          The camera keys cut OBS's scenes
        </label>
      )}
    </form>
  );
});
