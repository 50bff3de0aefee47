import { observer } from 'mobx-react-lite';
import { ActionButton } from '../console/ActionButton';
import { BuzzOrder } from '../console/BuzzOrder';
import { Guarded } from '../console/Guarded';
import { Message } from '../console/Message';
import { ItemDetails } from '../console/order/ItemDetails';
import { Lateness } from '../console/order/Lateness';
import { HideAnswers } from '../console/Secret';
import { StepPanel } from '../console/step/StepPanel';
import { Undo } from '../console/Undo';
import { Offline } from '../console/Warnings';
import { consoleOf } from '../games/consoles';
import { store } from '../link/store';
import { vars } from '../stage/classes';
import { scoreFormat, seatColor } from '../stage/podiums';
import { ClockBar } from '../stage/question/ClockBar';
import styles from './PresentersCard.module.css';

const Players = observer(function Players() {
  return (
    <ol className={styles.players}>
      {store.audience.podiums.map(({ name, score, active, wins }, index) => (
        <li key={index} style={vars({ seat: seatColor(index + 1) })} aria-current={active || wins}>
          <span>
            {active && '▶ '}
            {name}
          </span>{' '}
          <strong data-score>{scoreFormat()(score)}</strong>
        </li>
      ))}
    </ol>
  );
});

const HoldingNotice = observer(function HoldingNotice() {
  return (
    store.audience.presentation.onAir.kind === 'holding' && (
      <p className={styles.holding} role="status">
        Holding is up: the audience can't see the game.
        <ActionButton id="holding" look="inline">
          Back to the game
        </ActionButton>
      </p>
    )
  );
});

/** Shows the clock while it runs, and otherwise what comes next. */
const Next = observer(function Next() {
  const { countdown } = store.audience;
  const { choices, columns } = store.host.step;
  const next = columns === undefined && choices.find(({ role, aside }) => role === 'obvious' && !aside);
  return (
    <div className={styles.next}>
      {countdown ? (
        <ClockBar {...countdown} />
      ) : (
        next && !next.call.id.startsWith('order.') && `Next: ${next.label}`
      )}
    </div>
  );
});

const Answered = observer(function Answered() {
  const { crowd } = store.audience.presentation;
  if (!crowd || crowd.count === 0) return null;
  return (
    <span>
      {crowd.answered === null
        ? `${crowd.count} playing along`
        : `${crowd.answered} of ${crowd.count} answered`}
    </span>
  );
});

/** The page that the presenter reads aloud from, at arm's length. */
export const PresentersCard = observer(function PresentersCard() {
  const { prompt, notice } = store.host;
  const { Details, hasSecrets } = store.host.order.covering
    ? { Details: ItemDetails, hasSecrets: false }
    : consoleOf();
  return (
    <main className={styles.card} data-screen="host">
      <Offline />
      <HoldingNotice />
      {store.host.toPresenter && (
        <p className={styles.holding} role="status">
          {store.host.toPresenter}
        </p>
      )}
      {(prompt ?? notice?.kind === 'refusal') && <Message />}
      {store.host.order.announcements.length === 0 && <Players />}
      <BuzzOrder />
      <Guarded part="The card">
        <StepPanel>{Details && <Details />}</StepPanel>
      </Guarded>
      <Next />
      <footer>
        {' '}
        {store.audience.presentation.rehearsal && <b>REHEARSAL</b>} <Answered /> <Lateness /> <Undo />
        {hasSecrets && <HideAnswers />}
      </footer>
    </main>
  );
});
