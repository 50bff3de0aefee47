import { PUBLIC_EVENTS, PLACEHOLDERS, type PublicEventType } from '@shared/protocol/public-events';
import type { Automation, AutomationDeed } from '@shared/protocol/production';
import { useState } from 'react';
import { store } from '../../link/store';
import { NumberField, TickField } from '../panels/fields';
import shared from '../panels/panels.module.css';
import { SceneList } from './Obs';

export type AutomationDraft = Omit<Automation, 'id' | 'state'> & { id?: number };

const KINDS: Record<AutomationDeed['kind'], { label: string; fresh: AutomationDeed }> = {
  osc: {
    label: 'Send OSC',
    fresh: { kind: 'osc', host: '127.0.0.1', port: 53_000, address: '/cue/1/start', values: '' },
  },
  http: {
    label: 'Make an HTTP request',
    fresh: { kind: 'http', method: 'GET', url: 'http://', format: 'json', body: '', authorization: '' },
  },
  scene: { label: 'Cut OBS to a scene', fresh: { kind: 'scene', scene: '' } },
  source: {
    label: 'Show or hide a source in OBS',
    fresh: { kind: 'source', scene: '', source: '', visible: true },
  },
};

export const NEW_AUTOMATION: AutomationDraft = { on: 'game.won', delayMs: 0, deed: KINDS.osc.fresh };

function DeedFields({ deed, setDeed }: { deed: AutomationDeed; setDeed: (deed: AutomationDeed) => void }) {
  const set = (name: string, value: unknown): void => setDeed({ ...deed, [name]: value });
  const text = (label: string, name: string, more: React.ComponentProps<'input'> = {}) => (
    <label>
      {label}
      <input
        type="text"
        spellCheck={false}
        {...more}
        value={String(Reflect.get(deed, name))}
        onChange={({ target }) => set(name, target.value)}
      />
    </label>
  );
  const select = (label: string, name: string, options: Record<string, string>) => (
    <label>
      {label}
      <select value={String(Reflect.get(deed, name))} onChange={({ target }) => set(name, target.value)}>
        {Object.entries(options).map(([value, title]) => (
          <option key={value} value={value}>
            {title}
          </option>
        ))}
      </select>
    </label>
  );
  if (deed.kind === 'osc')
    return (
      <>
        {text('To the computer', 'host')}
        <NumberField
          label="Its port"
          value={deed.port}
          set={(port) => set('port', port)}
          min={1}
          max={65_535}
        />
        {text('OSC address', 'address')}
        {text('Values', 'values', { placeholder: '1 0.5 "two words" {name}' })}
      </>
    );
  if (deed.kind === 'http')
    return (
      <>
        {select('Method', 'method', { GET: 'GET', POST: 'POST', PUT: 'PUT' })}
        {text('Address', 'url')}
        {deed.method !== 'GET' && text('Body', 'body', { placeholder: '{"who": "{name}"}' })}
        {deed.method !== 'GET' &&
          select('The body is', 'format', { json: 'JSON', form: 'A form', text: 'Plain text' })}
        {text('Authorization', 'authorization', {
          type: 'password',
          placeholder: 'Bearer …, if it needs one',
        })}
      </>
    );
  return (
    <>
      {text('Scene', 'scene', { list: 'obs-scenes' })}
      {deed.kind === 'source' && text('Source', 'source')}
      {deed.kind === 'source' && (
        <TickField label="Visible" value={deed.visible} set={(visible) => set('visible', visible)} />
      )}
    </>
  );
}

export function AutomationForm({
  draft,
  setDraft,
  close,
}: {
  draft: AutomationDraft;
  setDraft: (draft: AutomationDraft) => void;
  close: () => void;
}) {
  const [error, setError] = useState('');
  const [isSaving, setSaving] = useState(false);
  const save = async (): Promise<void> => {
    setSaving(true);
    const outcome = await store.run('automation.save', draft);
    setSaving(false);
    if (outcome.ok) close();
    else setError(outcome.error);
  };
  return (
    <form
      className={shared.list}
      aria-label="Automation"
      style={{ maxWidth: 620 }}
      onSubmit={(event) => {
        event.preventDefault();
        if (!isSaving) void save();
      }}
    >
      <div className={shared.fields}>
        <label>
          When
          <select
            value={draft.on}
            onChange={({ target }) => setDraft({ ...draft, on: target.value as PublicEventType })}
          >
            {Object.entries(PUBLIC_EVENTS).map(([type, title]) => (
              <option key={type} value={type}>
                {title}
              </option>
            ))}
          </select>
        </label>
        <NumberField
          label="Seconds later"
          value={draft.delayMs / 1000}
          set={(seconds) => setDraft({ ...draft, delayMs: Math.round(seconds * 1000) })}
          min={0}
          max={600}
          step={0.05}
        />
        <label>
          Do
          <select
            value={draft.deed.kind}
            onChange={({ target }) =>
              setDraft({ ...draft, deed: KINDS[target.value as AutomationDeed['kind']].fresh })
            }
          >
            {Object.entries(KINDS).map(([kind, { label }]) => (
              <option key={kind} value={kind}>
                {label}
              </option>
            ))}
          </select>
        </label>
        <DeedFields deed={draft.deed} setDeed={(deed) => setDraft({ ...draft, deed })} />
      </div>
      <SceneList />
      {(draft.deed.kind === 'osc' || draft.deed.kind === 'http') && (
        <span className={shared.soft}>
          These stand for what the event has:{' '}
          {Object.keys(PLACEHOLDERS)
            .map((name) => `{${name}}`)
            .join(' ')}
        </span>
      )}
      <div className={shared.row}>
        <button type="submit">Save</button>
        <button type="button" onClick={close}>
          Cancel
        </button>
        <span role="alert" className={shared.error}>
          {error}
        </span>
      </div>
    </form>
  );
}
