import { labelOf, PAGE_LABELS, type Screen, SCREENS } from '@shared/protocol/outputs';
import { OutputRow } from './OutputRow';
import { observer } from 'mobx-react-lite';
import { store } from '../../link/store';
import { ActionButton } from '../ActionButton';
import map from './DisplaysPanel.module.css';
import styles from '../panels/panels.module.css';
import { prefer } from '../panels/preferences';

const MAP = { width: 860, height: 170 };

const DisplayMap = observer(function DisplayMap() {
  const { connected, outputs } = store.host.displays;
  const all = connected.map(({ bounds }) => bounds);
  const [left, top] = [Math.min(...all.map(({ x }) => x)), Math.min(...all.map(({ y }) => y))];
  const width = Math.max(...all.map((each) => each.x + each.width)) - left;
  const height = Math.max(...all.map((each) => each.y + each.height)) - top;
  const scale = Math.min(MAP.width / width, MAP.height / height);

  return (
    <ol
      className={map.map}
      style={{ width: width * scale, height: height * scale }}
      aria-label="Connected displays"
    >
      {connected.map(({ id, label, bounds, hasConsole }, index) => {
        const shown = Object.values(outputs).flatMap(({ name, open, displayId }) =>
          open && displayId === id ? labelOf(name) : [],
        );
        return (
          <li
            key={id}
            style={{
              left: (bounds.x - left) * scale,
              top: (bounds.y - top) * scale,
              width: bounds.width * scale,
              height: bounds.height * scale,
            }}
          >
            <b>{index + 1}</b> <span>{[...(hasConsole ? ['Console'] : []), ...shown].join(', ')}</span>{' '}
            <small>
              {label} {bounds.width}×{bounds.height}
            </small>
          </li>
        );
      })}
    </ol>
  );
});

export const DisplaysPanel = observer(function DisplaysPanel() {
  return (
    <>
      <DisplayMap />
      <div className={styles.row}>
        <ActionButton id="displays.identify" look="inline" />
        <ActionButton id="displays.test" look="inline" pressed={store.audience.presentation.showsTestCard} />
        <select
          aria-label="Add a window"
          value=""
          onChange={({ target }) => void store.run('output.add', { screen: target.value as Screen })}
        >
          <option value="">Add a window…</option>
          {SCREENS.map((screen) => (
            <option key={screen} value={screen}>
              {PAGE_LABELS[screen]}
            </option>
          ))}
        </select>
        <span className={styles.soft}>
          Choices are remembered. Program follows the camera keys, for a hall with one screen.
        </span>
      </div>
      <table className={styles.table}>
        <tbody>
          {Object.values(store.host.displays.outputs).map((view) => (
            <OutputRow key={view.name} view={view} />
          ))}
        </tbody>
      </table>
      <div className={styles.list} style={{ marginTop: 18 }}>
        <h3>One mirrored screen</h3>
        <div className={styles.row}>
          <ActionButton id="screen.one" look="inline" />
          <span className={styles.soft}>
            This window fills its display with the Program and a slim bar of choices, and shows no answer.
          </span>
        </div>
        <label className={styles.row}>
          <input
            type="checkbox"
            checked={store.host.preferences.globalClicker}
            onChange={({ target }) => prefer({ globalClicker: target.checked })}
          />
          A presenter's clicker (Page Down for GO, Page Up for Undo) also works while another program has the
          keyboard
        </label>
      </div>
    </>
  );
});
