import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { store } from '../../link/store';
import { vars } from '../../stage/classes';
import { seatColor } from '../../stage/podiums';
import { Secret } from '../Secret';
import { Choices } from './Choices';
import styles from './StepPanel.module.css';

const Question = observer(function Question() {
  const { question } = store.host.step;
  if (!question) return null;
  const { text, answer, detail, notes, revealed } = question;
  return (
    <div className={styles.question} data-host-question>
      <p>{text}</p>
      <div>
        {answer && (
          <span>
            Answer:{' '}
            <Secret key={text} revealed={revealed}>
              {answer}
            </Secret>
          </span>
        )}
        <small>{detail}</small>
      </div>
      {notes && (revealed || !store.host.preferences.hideAnswers) && <div data-notes>{notes}</div>}
    </div>
  );
});

/** What the game is waiting for, and a button for each way on. */
export const StepPanel = observer(function StepPanel({ children }: { children?: ReactNode }) {
  const { kind, player, headline, help, news } = store.host.step;
  return (
    <section
      className={styles.step}
      style={vars({ seat: player ? seatColor(player) : 'var(--accent)' })}
      data-step={kind}
    >
      <header>
        <h2 aria-live="polite" data-headline>
          {headline}
        </h2>
        <p>{help}</p>
        {news && <p className={styles.news}>{news}</p>}
      </header>
      <Question />
      {children}
      <Choices />
    </section>
  );
});
