import { inOrder, onPhone } from '@shared/kit/common-words';
import type { PhoneView } from '@shared/protocol/phone-view';
import { Trophy } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { useEffect, useState } from 'react';
import { classes, vars } from '../stage/classes';
import { seatColor } from '../stage/podiums';
import { ClockBar } from '../stage/question/ClockBar';
import { Choices } from './Choices';
import { Entry } from './Entry';
import styles from './Phone.module.css';
import { SeatStore } from './seat';

interface SeatProps {
  seat: SeatStore;
  view: PhoneView;
}

const BigButton = observer(function BigButton({ seat, view: { button } }: SeatProps) {
  if (!button) return null;
  const missed = button.kind === 'act' ? null : seat.missed;
  const label = missed ?? button.label;
  return (
    <div className={styles.well}>
      <button
        type="button"
        className={styles.big}
        style={vars({ word: Math.max(...label.split(' ').map(({ length }) => length)) })}
        data-kind={missed ? 'locked' : button.kind}
        aria-disabled={button.kind !== 'buzz' && seat.aim.settling}
        onPointerDown={(event) => seat.press(event)}
        // A keyboard or a screen reader clicks with no pointer.
        onClick={(event) => event.detail === 0 && seat.press(event)}
        onContextMenu={(event) => event.preventDefault()}
      >
        {label}
      </button>
    </div>
  );
});

function Controls(props: SeatProps) {
  const { choices, entry, ending } = props.view;
  if (choices.length > 0 || entry)
    return (
      <>
        {entry && <Entry seat={props.seat} entry={entry} />}
        {choices.length > 0 && <Choices {...props} />}
      </>
    );
  if (!ending) return <BigButton {...props} />;
  if (ending === 'over') return <div className={styles.over}>{inOrder('thanks')}</div>;
  return (
    <div className={styles.won} data-won>
      <Trophy aria-hidden />
      {onPhone('youWin')}
    </div>
  );
}

function History({ history }: Pick<PhoneView, 'history'>) {
  return (
    <ol className={styles.history} data-history>
      {history
        .map(({ text, mark }, index) => (
          <li key={index}>
            {text} <b>{mark}</b>
          </li>
        ))
        .reverse()}
    </ol>
  );
}

const Phone = observer(function Phone({ seat }: { seat: SeatStore }) {
  const { view, connected, look } = seat;
  if (!view) {
    return (
      <main key={look} className={styles.empty}>
        <h1>Big Board</h1>
        <p>{onPhone(view === null ? 'noSeat' : 'connecting')}</p>
      </main>
    );
  }
  const { name, score, status, clock, history, question } = view;
  return (
    <main
      key={look}
      className={styles.phone}
      style={vars({ seat: view.color ?? seatColor(view.seat) })}
      data-seat={view.seat}
      data-remote={seat.isRemote || undefined}
    >
      <div className={styles.facts}>
        <header>
          <h1 dir="auto">{name}</h1>
          <strong data-score>{score}</strong>
        </header>
        {seat.isRemote && (
          <iframe className={styles.program} title="The show" src={`/program#${seat.code}`} />
        )}
        {seat.isRemote && question && !status.includes(question) && <h2 dir="auto">{question}</h2>}
        <div className={styles.clock}>{clock && <ClockBar {...clock} />}</div>
        <p
          role="status"
          dir="auto"
          className={classes(!connected && styles.offline, status.length > 120 && styles.long)}
        >
          {connected ? status !== onPhone('youWin') && status : onPhone('reconnecting')}
        </p>
        {history.length > 0 && <History history={history} />}
      </div>
      <div className={styles.controls}>
        <Controls seat={seat} view={view} />
      </div>
    </main>
  );
});

export default function SeatPhone({ code }: { code: string }) {
  const [seat] = useState(() => new SeatStore(code));
  useEffect(() => () => seat.close(), [seat]);
  return <Phone seat={seat} />;
}
