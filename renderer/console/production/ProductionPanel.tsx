import { toJS } from 'mobx';
import { observer } from 'mobx-react-lite';
import { useEffect } from 'react';
import { connectionsOf } from '@shared/production/states';
import { describeDeed } from '@shared/production/templates';
import type { ProductionView } from '@shared/protocol/production';
import { PUBLIC_EVENTS } from '@shared/protocol/public-events';
import { store } from '../../link/store';
import { useDraft } from '../panels/drafts';
import shared from '../panels/panels.module.css';
import { DraftInput } from '../people/DraftInput';
import { type AutomationDraft, AutomationForm, NEW_AUTOMATION } from './AutomationForm';
import { ConnectionLine } from './ConnectionLine';
import { midiConnection } from './midi';

const States = observer(function States() {
  return (
    <section className={shared.list} aria-label="Links">
      <h3>Links</h3>
      {[...connectionsOf(store.host), { title: 'MIDI in', ...midiConnection.get() }].map(
        ({ title, state, says }) => (
          <div key={title}>
            <b>{title}</b> <ConnectionLine connection={{ state, says: says || 'Off' }} />
          </div>
        ),
      )}
    </section>
  );
});

const Row = observer(function Row({
  automation,
  edit,
}: {
  automation: ProductionView['automations'][number];
  edit: (draft: AutomationDraft) => void;
}) {
  const { id, on, delayMs, deed, state, last } = automation;
  const turn = (isOn: boolean): void => void store.run('automation.switch', { id, on: isOn });
  return (
    <tr data-automation={id}>
      <td>
        {state === 'unseen' ? (
          <button type="submit" onClick={() => turn(true)}>
            Allow
          </button>
        ) : (
          <input
            type="checkbox"
            aria-label="On"
            checked={state === 'on'}
            onChange={({ target }) => turn(target.checked)}
          />
        )}
      </td>
      <td style={{ overflowWrap: 'anywhere', width: '100%' }}>
        <b>
          {PUBLIC_EVENTS[on]}
          {delayMs > 0 && `, and ${delayMs / 1000} s later`}:
        </b>{' '}
        {describeDeed(deed)}
        <br />
        <ConnectionLine
          connection={
            state === 'unseen'
              ? { state: 'down', says: 'It came in a pack, and is off until you allow it.' }
              : last
          }
        />
      </td>
      <td className={shared.buttons}>
        <button
          type="button"
          disabled={state === 'unseen'}
          onClick={() => void store.run('automation.test', { id })}
        >
          Test
        </button>
        <button type="button" onClick={() => edit({ id, on, delayMs, deed: toJS(deed) })}>
          Change
        </button>
        <button type="button" onClick={() => void store.run('automation.remove', { id })}>
          Remove
        </button>
      </td>
    </tr>
  );
});

const Automations = observer(function Automations() {
  const [draft, setDraft] = useDraft<AutomationDraft | undefined>(
    `automation of ${store.host.eveningId}`,
    undefined,
  );
  return (
    <section className={shared.list}>
      <h3>Automations</h3>
      <table className={shared.table}>
        <tbody>
          {store.host.production.automations.map((each) => (
            <Row key={each.id} automation={each} edit={setDraft} />
          ))}
        </tbody>
      </table>
      {draft ? (
        <AutomationForm key={draft.id} draft={draft} setDraft={setDraft} close={() => setDraft(undefined)} />
      ) : (
        <div className={shared.row}>
          <button type="button" onClick={() => setDraft(NEW_AUTOMATION)}>
            Add an automation
          </button>
          <span className={shared.soft}>Such as: when a whammy strikes, turn the hall's lights red.</span>
        </div>
      )}
    </section>
  );
});

const Osc = observer(function Osc() {
  const { port, senders } = store.host.production.osc;
  return (
    <section className={shared.list}>
      <h3>OSC in</h3>
      <div className={shared.fields}>
        <label htmlFor="osc-port">
          Listen on port
          <DraftInput
            id="osc-port"
            type="number"
            min={1}
            max={65_535}
            placeholder="Off"
            value={String(port ?? '')}
            save={(text) => store.run('osc.change', { port: text === '' ? null : Number(text) })}
          />
        </label>
        <label htmlFor="osc-senders">
          Senders on the network
          <DraftInput
            id="osc-senders"
            placeholder="None"
            value={senders.join(', ')}
            save={(text) => store.run('osc.change', { senders: text.split(/[\s,;]+/).filter(Boolean) })}
          />
        </label>
      </div>
      <span className={shared.soft}>
        Send <code>/bigboard/key "Enter"</code> or <code>/bigboard/command/go</code>.
      </span>
    </section>
  );
});

const Midi = observer(function Midi() {
  const { midi, learning } = store.host.production;
  useEffect(() => () => void store.run('midi.learn', { action: null }), []);
  return (
    <section className={shared.list}>
      <h3>MIDI in</h3>
      {midi.map(({ input, title }) => (
        <div key={input} className={shared.row}>
          {input}: {title}
          <button
            type="button"
            aria-label={`Forget ${input}`}
            onClick={() => void store.run('midi.forget', { input })}
          >
            ×
          </button>
        </div>
      ))}
      <select
        aria-label="Give a pad an action"
        style={{ width: '100%' }}
        value={learning ?? ''}
        onChange={({ target }) => void store.run('midi.learn', { action: target.value || null })}
      >
        <option value="">Choose an action, then press its pad…</option>
        {store.host.actions.map(({ id, title }) => (
          <option key={id} value={id}>
            {title}
          </option>
        ))}
      </select>
      {learning !== null && <b className={shared.warning}>Press the pad now.</b>}
    </section>
  );
});

export default function ProductionPanel() {
  return (
    <div className={shared.stack}>
      <Automations />
      <div className={shared.columns}>
        <States />
        <div className={shared.stack}>
          <Osc />
          <Midi />
        </div>
      </div>
    </div>
  );
}
