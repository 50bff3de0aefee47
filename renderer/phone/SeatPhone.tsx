import { observer } from 'mobx-react-lite';
import { inOrder, onPhone } from '@shared/kit/common-words';
import type { SeatView } from '@shared/protocol/phone';
import { classes, vars } from '../stage/classes';
import { seatColor } from '../stage/podiums';
import { ClockBar } from '../stage/question/ClockBar';
import { Choices } from './Choices';
import { Entry } from './Entry';
import styles from './Phone.module.css';
import type { PhoneStore } from './phone';
import { Trophy } from '../stage/prize-art';

interface SeatProps {
  phone: PhoneStore;
  view: SeatView;
}

const BigButton = observer(function BigButton({ phone, view: { button } }: SeatProps) {
  if (!button) return null;
  const missed = button.kind === 'act' ? null : phone.missed;
  const label = missed ?? button.label;
  return (
    <div className={styles.well}>
      <button
        type="button"
        className={styles.big}
        style={vars({ word: Math.max(...label.split(' ').map(({ length }) => length)) })}
        data-kind={missed ? 'locked' : button.kind}
        data-turn={label === onPhone('yourTurn') || undefined}
        aria-disabled={button.kind !== 'buzz' && phone.aim.settling}
        onPointerDown={(event) => phone.press(event)}
        // A keyboard or a screen reader clicks with no pointer.
        onClick={(event) => event.detail === 0 && phone.press(event)}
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
        {entry && <Entry phone={props.phone} question={props.view.question} entry={entry} />}
        {choices.length > 0 && <Choices {...props} />}
      </>
    );
  if (!ending) return <BigButton {...props} />;
  if (ending === 'over') return <div className={styles.over}>{inOrder('thanks')}</div>;
  return (
    <div className={styles.won} data-won>
      <Trophy size={150} />
      {onPhone('youWin')}
    </div>
  );
}

function History({ history }: Pick<SeatView, 'history'>) {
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

export default observer(function SeatPhone({ phone, view }: SeatProps) {
  const { connected, look } = phone;
  const { name, score, status, clock, history, question } = view;
  return (
    <main
      data-look={look}
      className={styles.phone}
      style={vars({ seat: seatColor(view.seat || 1) })}
      data-seat={view.seat}
      data-remote={phone.isRemote || undefined}
    >
      <div className={styles.facts}>
        <header>
          <h1 dir="auto">{name}</h1>
          <strong data-score>{score}</strong>
        </header>
        {phone.isRemote && (
          <iframe className={styles.program} title="The show" src={`/program#${phone.token}`} />
        )}
        {phone.isRemote && question && !status.includes(question) && <h2 dir="auto">{question}</h2>}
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
        <Controls phone={phone} view={view} />
      </div>
    </main>
  );
});
