import { observer } from 'mobx-react-lite';
import type { PhoneView } from '@shared/protocol/phone-view';
import { vars } from '../stage/classes';
import { Entry } from './Entry';
import styles from './Phone.module.css';
import type { SeatStore } from './seat';

const Controls = observer(function Controls({
  seat,
  view: { button, choices, columns, entry },
}: {
  seat: SeatStore;
  view: PhoneView;
}) {
  if (choices.length > 0 || entry) {
    return (
      <div
        className={styles.choices}
        style={{ gridTemplateColumns: `repeat(${columns}, 1fr)`, fontSize: columns > 1 ? 18 : 32 }}
      >
        {choices.map(({ id, label, tag, taken }) => (
          <button
            key={id}
            type="button"
            disabled={taken}
            aria-disabled={seat.aim.settling}
            data-mark={label.length === 1 || undefined}
            onClick={(event) => seat.choose(id, event)}
          >
            {tag && <span aria-hidden>{tag}: </span>}
            {label}
          </button>
        ))}
      </div>
    );
  }
  if (!button) return null;
  const missed = button.kind === 'act' ? null : seat.missed;
  return (
    <div className={styles.well}>
      <button
        type="button"
        className={styles.big}
        data-kind={missed ? 'locked' : button.kind}
        aria-disabled={button.kind !== 'buzz' && seat.aim.settling}
        onPointerDown={(event) => seat.press(event)}
        // A keyboard or a screen reader clicks with no pointer.
        onClick={(event) => event.detail === 0 && seat.press(event)}
        onContextMenu={(event) => event.preventDefault()}
      >
        {missed ?? button.label}
      </button>
    </div>
  );
});

export const Phone = observer(function Phone({ seat }: { seat: SeatStore }) {
  const { view, connected } = seat;
  if (!view) {
    return (
      <main className={styles.empty}>
        <h1>Big Board</h1>
        <p>
          {view === null ? 'This phone has no seat. Ask the host for your code, and scan it.' : 'Connecting…'}
        </p>
      </main>
    );
  }
  return (
    <main
      className={styles.phone}
      style={vars({ seat: view.color ?? `var(--seat-${view.seat})` })}
      data-seat={view.seat}
    >
      <header>
        <h1 dir="auto">{view.name}</h1>
        <strong data-score>{view.score}</strong>
      </header>
      <p role="status" className={connected ? undefined : styles.offline}>
        {connected ? view.status : 'Reconnecting…'}
      </p>
      {view.entry && <Entry seat={seat} entry={view.entry} />}
      <Controls seat={seat} view={view} />
    </main>
  );
});
