import { observer } from 'mobx-react-lite';
import type { Fitting, Size, WindowView } from '@shared/protocol/displays';
import { labelOf, MOST_MARGIN, OUTPUTS, screenOf } from '@shared/protocol/outputs';
import { store } from '../../link/store';
import { Backstage } from '../../presenter/Backstage';
import { AudienceScreen } from '../../stage/AudienceScreen';
import { Fitted } from '../../stage/Fitted';
import { InPreview } from '../../stage/hooks';
import map from './DisplaysPanel.module.css';
import { ActionButton } from '../ActionButton';

const FIRST_SIZE: Size = { width: 1280, height: 720 };
const MARGINS = [0, 2, 4, 6, 8, 10, MOST_MARGIN];
const THUMBNAIL = { width: 144, height: 81 };

/** A small live copy of a screen, in the shape of its display. */
const Thumbnail = observer(function Thumbnail({
  output: { name, open, displayId, size, fitting },
}: {
  output: WindowView;
}) {
  const page = screenOf(name);
  const { width, height } =
    size ?? store.host.displays.connected.find(({ id }) => id === displayId)?.bounds ?? THUMBNAIL;
  const scale = Math.min(THUMBNAIL.width / width, THUMBNAIL.height / height);
  return (
    <div
      className={map.thumbnail}
      style={{ width: width * scale, height: height * scale }}
      aria-hidden
      inert
      data-thumbnail={name}
    >
      {open && (
        <InPreview value>
          <Fitted label={labelOf(name)} margin={fitting.margin} isMirrored={fitting.mirror}>
            {page === 'prompter' || page === 'crew' ? (
              <Backstage page={page} />
            ) : (
              <AudienceScreen page={page} seats={fitting.seats} />
            )}
          </Fitted>
        </InPreview>
      )}
    </div>
  );
});

const FittingFields = observer(function FittingFields({ output: { name, fitting } }: { output: WindowView }) {
  const fit = (changes: Partial<Fitting>): void =>
    void store.run('output.fit', { output: name, fitting: changes });
  return (
    <>
      <select
        aria-label={`Margin of ${labelOf(name)}`}
        value={fitting.margin}
        onChange={({ target }) => fit({ margin: Number(target.value) })}
      >
        {[...new Set([...MARGINS, fitting.margin])].map((margin) => (
          <option key={margin} value={margin}>
            {margin === 0 ? 'No margin' : `${margin}% margin`}
          </option>
        ))}
      </select>{' '}
      {screenOf(name) === 'prompter' && (
        <label>
          <input
            type="checkbox"
            checked={fitting.mirror}
            onChange={({ target }) => fit({ mirror: target.checked })}
          />{' '}
          Mirrored
        </label>
      )}
      {screenOf(name) === 'lecterns' && (
        <select
          aria-label={`Lecterns in ${labelOf(name)}`}
          value={fitting.seats}
          onChange={({ target }) => fit({ seats: Number(target.value) })}
        >
          {[0, 2, 3, 4, 5, 6].map((seats) => (
            <option key={seats} value={seats}>
              {seats === 0 ? 'One for each seat' : `Always ${seats}`}
            </option>
          ))}
        </select>
      )}
    </>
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

export const OutputRow = observer(function OutputRow({ view }: { view: WindowView }) {
  const { connected } = store.host.displays;
  const { name: output, open, assigned, displayId, size } = view;
  const name = labelOf(output);
  const assign = (display: number | null, newSize: Size | null): void =>
    void store.run('output.assign', { output, display, size: newSize && { ...newSize } });

  return (
    <tr>
      <td>
        <Thumbnail output={view} />
      </td>
      <th scope="row">{name}</th>
      <td>
        {OUTPUTS.some((each) => each === output) ? (
          <ActionButton id={`output.toggle:${output}`} look="inline">
            {open ? 'Showing' : 'Closed'}
          </ActionButton>
        ) : (
          <>
            {!open && (
              <button type="button" onClick={() => assign(displayId, size)}>
                Open
              </button>
            )}{' '}
            <button
              type="button"
              aria-label={`Remove ${name}`}
              onClick={() => void store.run('output.remove', { output })}
            >
              Remove
            </button>
          </>
        )}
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
        {displayId !== null && size && (
          <SizeForm
            key={`${size.width} ${size.height}`}
            name={name}
            size={size}
            apply={(newSize) => assign(displayId, newSize)}
          />
        )}
      </td>
      <td>
        <FittingFields output={view} />
      </td>
    </tr>
  );
});
