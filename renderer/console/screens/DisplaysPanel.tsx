import type { Size } from '@shared/protocol/displays';
import { OUTPUTS, SCREEN_LABELS, type Output } from '@shared/protocol/outputs';
import { observer } from 'mobx-react-lite';
import { store } from '../../link/store';
import { ActionButton } from '../ActionButton';
import map from './DisplaysPanel.module.css';
import styles from '../panels/panels.module.css';
import { prefer } from '../panels/preferences';

const MAP = { width: 860, height: 170 };
const FIRST_SIZE: Size = { width: 1280, height: 720 };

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
        const shown = OUTPUTS.filter(
          (output) => outputs[output].open && outputs[output].displayId === id,
        ).map((output) => SCREEN_LABELS[output]);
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

function SizeForm({ name, size, apply }: { name: string; size: Size; apply: (size: Size) => void }) {
  const submit = (form: FormData): void =>
    apply({ width: Number(form.get('width')), height: Number(form.get('height')) });
  return (
    <form className={map.size} action={submit}>
      <input type="number" name="width" aria-label={`Width of ${name}`} defaultValue={size.width} /> ×
      <input type="number" name="height" aria-label={`Height of ${name}`} defaultValue={size.height} />
      <button type="submit">Set size</button>
    </form>
  );
}

const OutputRow = observer(function OutputRow({ output }: { output: Output }) {
  const { connected, outputs } = store.host.displays;
  const { open, assigned, displayId, size } = outputs[output];
  const name = SCREEN_LABELS[output];
  const assign = (display: number | null, newSize: Size | null): void =>
    void store.run('output.assign', { output, display, size: newSize && { ...newSize } });

  return (
    <tr>
      <th scope="row">{name}</th>
      <td>
        <ActionButton id={`output.toggle:${output}`} look="inline">
          {open ? 'Showing' : 'Closed'}
        </ActionButton>
      </td>
      <td>
        <select
          aria-label={`Display for ${name}`}
          value={displayId ?? (assigned ? 'missing' : 'window')}
          onChange={({ target }) => assign(target.value === 'window' ? null : Number(target.value), size)}
        >
          <option value="window">An ordinary window</option>
          {connected.map(({ id, label }, index) => (
            <option key={id} value={id}>
              {`Display ${index + 1} ${label}`.trim()}
            </option>
          ))}
          {assigned && displayId === null && (
            <option value="missing" disabled>
              A display that is not connected
            </option>
          )}
        </select>
      </td>
      <td>
        {displayId !== null && (
          <select
            aria-label={`Style of ${name}`}
            value={size ? 'borderless' : 'full'}
            onChange={({ target }) => assign(displayId, target.value === 'full' ? null : FIRST_SIZE)}
          >
            <option value="full">Full screen</option>
            <option value="borderless">Borderless window</option>
          </select>
        )}
      </td>
      <td>
        {displayId !== null && size && (
          <SizeForm
            key={`${size.width} ${size.height}`}
            name={name}
            size={size}
            apply={(newSize) => assign(displayId, newSize)}
          />
        )}
      </td>
    </tr>
  );
});

export const DisplaysPanel = observer(function DisplaysPanel() {
  return (
    <>
      <DisplayMap />
      <div className={styles.row}>
        <ActionButton id="displays.identify" look="inline" />
        <span className={styles.soft}>
          Choices are remembered. Program follows the camera keys, for a hall with one screen.
        </span>
      </div>
      <table className={styles.table}>
        <tbody>
          {OUTPUTS.map((output) => (
            <OutputRow key={output} output={output} />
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
