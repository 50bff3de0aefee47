import { observer } from 'mobx-react-lite';
import { store } from '../../link/store';
import panel from '../panels/panels.module.css';
import { AskFirst } from './AskFirst';
import styles from './Standby.module.css';
import { StandbyState } from './StandbyState';

const Invitation = observer(function Invitation() {
  const { standby, server } = store.host;
  if (standby.code === null)
    return (
      <div>
        <button type="submit" onClick={() => void store.run('standby.invite')}>
          Show a code
        </button>
      </div>
    );
  return (
    <>
      <p>On the spare computer, open this same page and type these.</p>
      <dl className={styles.code}>
        <dt>Address</dt>
        <dd data-pair-address>{server.shared.replace('http://', '')}</dd>
        <dt>Code</dt>
        <dd data-pair-code>{standby.code.replace(/^\d{3}/, '$& ')}</dd>
      </dl>
    </>
  );
});

function pair(form: HTMLFormElement): void {
  const { address = '', code = '' } = Object.fromEntries(new FormData(form)) as Record<string, string>;
  void store.run('standby.pair', { address, code });
}

function PairForm() {
  return (
    <form
      className={panel.list}
      onSubmit={(event) => {
        event.preventDefault();
        pair(event.currentTarget);
      }}
    >
      <h3>If this is the spare computer</h3>
      <p>Type what the main computer shows. This computer's own evenings stay as they are.</p>
      <div className={panel.fields} style={{ justifyItems: 'start' }}>
        <label>
          Address <input name="address" required placeholder="192.168.1.20:7373" autoComplete="off" />
        </label>
        <label>
          Code <input name="code" required inputMode="numeric" autoComplete="off" />
        </label>
      </div>
      <div>
        <button type="submit">Become its standby</button>
      </div>
    </form>
  );
}

/** The Standby page, as seen on the computer that runs the show. */
export default observer(function StandbyPanel() {
  const { partner, connection } = store.host.standby;
  if (partner)
    return (
      <div className={styles.page}>
        <StandbyState />
        <p>
          If this computer fails, choose Take over on the standby. Screens and phones move there by
          themselves.
        </p>
        {connection.state === 'down' && <Invitation />}
        <AskFirst
          label="End the pairing"
          question={`${partner.name} will stop following this computer. It keeps the copy that it has.`}
          yes="End it"
          onYes={() => void store.run('standby.unpair')}
        />
      </div>
    );
  return (
    <div className={panel.columns}>
      <section className={panel.list}>
        <h3>If this computer runs the show</h3>
        <p>
          A spare computer can follow the evening, and take over if this one fails. It gets a copy of this
          season, its people and your library. Pairing opens this computer to the network.
        </p>
        <Invitation />
      </section>
      <PairForm />
    </div>
  );
});
