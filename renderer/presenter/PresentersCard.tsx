import { observer } from 'mobx-react-lite';
import { Message } from '../console/Message';
import { Undo } from '../console/Undo';
import styles from './PresentersCard.module.css';
import { ActionButton } from '../console/ActionButton';
import { BuzzOrder } from '../console/BuzzOrder';
import { Guarded } from '../console/Guarded';
import { HideAnswers } from '../console/Secret';
import { StepPanel } from '../console/step/StepPanel';
import { Offline } from '../console/Warnings';
import { consoleOf } from '../games/consoles';
import { store } from '../link/store';
import { vars } from '../stage/classes';
import { seatColor, scoreFormat } from '../stage/podiums';
import { ClockBar } from '../stage/question/ClockBar';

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
    store.audience.presentation.holding && (
      <p className={styles.holding} role="status">
        Holding is up: the audience can't see the game.
        <ActionButton id="holding" look="inline">
          Back to the game
        </ActionButton>
      </p>
    )
  );
});

/** The clock while it runs, and otherwise what comes next. */
const Next = observer(function Next() {
  const { countdown } = store.audience;
  const { choices, columns } = store.host.step;
  const next = columns === undefined && choices.find(({ role }) => role === 'obvious');
  return (
    <div className={styles.next}>
      {countdown ? <ClockBar {...countdown} /> : next && `Next: ${next.label}`}
    </div>
  );
});

/** For reading aloud at arm's length. */
export const PresentersCard = observer(function PresentersCard() {
  const { prompt, notice } = store.host;
  const { Details, hasSecrets } = consoleOf();
  return (
    <main className={styles.card} data-screen="host">
      <Offline />
      <HoldingNotice />
      {(prompt ?? notice?.kind === 'refusal') && <Message />}
      <Players />
      <BuzzOrder />
      <Guarded part="The card">
        <StepPanel>{Details && <Details />}</StepPanel>
      </Guarded>
      <Next />
      <footer>
        <Undo />
        {hasSecrets && <HideAnswers />}
      </footer>
    </main>
  );
});
