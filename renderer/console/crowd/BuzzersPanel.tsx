import { observer } from 'mobx-react-lite';
import { useEffect, useState } from 'react';
import { at } from '@shared/lists';
import { store } from '../../link/store';
import { QrCode } from '../../stage/QrCode';
import { vars } from '../../stage/classes';
import { hasMostGamepads } from '../gamepads';
import { keyLabel } from '../layout';
import { Copy } from '../panels/Copy';
import styles from '../panels/panels.module.css';
import { prefer } from '../panels/preferences';
import own from './BuzzersPanel.module.css';
import { Network } from './Network';

const LOCKOUTS_MS = [0, 250, 500, 1000, 2000, 5000];

const Move = observer(function Move({ seat }: { seat: number }) {
  const { contestants } = store.host;
  return (
    <select
      aria-label={`Move the phone of seat ${seat}`}
      value=""
      onChange={(event) => void store.run('seat.swap', { from: seat, to: Number(event.target.value) })}
    >
      <option value="">Move…</option>
      {contestants.seats.map(
        (_, index) =>
          index + 1 !== seat && (
            <option key={index} value={index + 1}>
              to seat {index + 1}
            </option>
          ),
      )}
    </select>
  );
});

const PhoneSeat = observer(function PhoneSeat({ seat }: { seat: number }) {
  const { server } = store.host;
  const phones = store.host.phones.seated.filter((phone) => phone.seat === seat);
  // The QR code is hidden until asked for, so that it isn't scanned by the wrong phone or seen on a stream.
  const [shown, setShown] = useState(false);
  const link = `${store.host.server.forGuests}/play#${store.host.phones.codes[seat - 1]}`;
  return (
    <>
      <p className={phones.length > 0 ? own.joined : styles.soft}>
        {phones.length === 0
          ? 'No phone'
          : phones.map(({ roundTrip }) => `Phone joined, ${roundTrip} ms away`).join('; ')}
      </p>
      <button
        type="button"
        className={own.code}
        aria-label={`${shown ? 'Hide' : 'Show'} the code of seat ${seat}`}
        onClick={() => setShown(!shown)}
      >
        {shown ? <QrCode text={link} size={190} label={`The code of seat ${seat}`} /> : 'Show the code'}
      </button>
      {shown && server.network.length === 0 && !server.publicUrl && (
        <p className={styles.warning}>A phone can use this only once you open to the network, above.</p>
      )}
      <div className={styles.row}>
        <Copy what={`the link of seat ${seat}`} text={link}>
          Copy link
        </Copy>
        <Move seat={seat} />
        <button
          type="button"
          aria-label={`Revoke seat ${seat}`}
          onClick={() => void store.run('seat.revoke', { seat })}
        >
          Revoke
        </button>
      </div>
    </>
  );
});

const Inputs = observer(function Inputs({ seat }: { seat: number }) {
  const { actions, contestants } = store.host;
  const learning = contestants.learning === seat;
  return (
    <>
      <button
        type={learning ? 'submit' : 'button'}
        onClick={() => void store.run('buzzer.learn', { seat: learning ? null : seat })}
      >
        {learning ? 'Press the buzzer now…' : 'Assign a gamepad or USB buzzer'}
      </button>
      {learning && hasMostGamepads() && (
        <p className={styles.warning}>
          Four gamepads are connected, and no more can be read. For a fifth buzzer, use a phone or a
          keyboard's key.
        </p>
      )}
      {at(contestants.seats, seat - 1).inputs.map((input) => {
        const taken = actions.find(({ keys }) => keys.includes(input));
        return (
          <div key={input} className={styles.row}>
            {input.startsWith('Pad ') ? input : <kbd>{keyLabel(input)}</kbd>}
            <button
              type="button"
              aria-label={`Forget ${input}`}
              onClick={() => void store.run('buzzer.forget', { input })}
            >
              ×
            </button>
            {taken && <span className={styles.warning}>This key no longer does "{taken.title}".</span>}
          </div>
        );
      })}
    </>
  );
});

const SeatColumn = observer(function SeatColumn({ seat }: { seat: number }) {
  const { name, presses } = at(store.host.contestants.seats, seat - 1);
  return (
    <section className={own.seat} style={vars({ seat: `var(--seat-${seat})` })} data-seat={seat}>
      <header key={presses} className={presses > 0 ? own.pressed : undefined}>
        <b>
          {seat}: {name}
        </b>{' '}
        <span data-presses>{presses === 0 ? 'Press to test' : `Pressed ${presses}×`}</span>
      </header>
      <PhoneSeat seat={seat} />
      <Inputs seat={seat} />
    </section>
  );
});

export const BuzzersPanel = observer(function BuzzersPanel() {
  const { contestants, preferences } = store.host;
  useEffect(() => () => void store.run('buzzer.learn', { seat: null }), []);
  return (
    <div className={styles.list}>
      <Network />
      <div className={own.seats}>
        {contestants.seats.map((_, index) => (
          <SeatColumn key={index} seat={index + 1} />
        ))}
      </div>
      <p className={styles.soft}>
        A named player's code is their own, and follows them from seat to seat. People has everyone's. While
        this page is open, a press is only a test, unless a question is open for buzzing.
      </p>
      <label className={styles.row}>
        A press that comes too early locks its seat out for
        <select
          value={preferences.lockoutMs}
          onChange={(event) => prefer({ lockoutMs: Number(event.target.value) })}
        >
          {[...new Set([...LOCKOUTS_MS, preferences.lockoutMs])].map((ms) => (
            <option key={ms} value={ms}>
              {ms / 1000} s
            </option>
          ))}
        </select>
      </label>
    </div>
  );
});
