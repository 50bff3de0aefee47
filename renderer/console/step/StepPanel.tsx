import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { store } from '../../link/store';
import { vars } from '../../stage/classes';
import { seatColor } from '../../stage/podiums';
import { failedMedia } from '../../stage/question/clip';
import { ActionButton } from '../ActionButton';
import { answersAreHidden } from '../answers';
import { Secret } from '../Secret';
import { Choices } from './Choices';
import styles from './StepPanel.module.css';

export const Media = observer(function Media({ name }: { name: string }) {
  const { media } = store.audience.presentation;
  const hasFailed = !media || failedMedia.has(media.url);
  if (hasFailed)
    return (
      <div role="alert">{name} is missing or can't be played here, so the audience has only the words.</div>
    );
  return (
    media.kind !== 'picture' && (
      <div data-clip>
        <ActionButton id="clip.replay" look="inline" />
        <ActionButton id="clip.pause" look="inline">
          {media.since === null ? 'Play' : 'Pause'}
        </ActionButton>
      </div>
    )
  );
});

/** The presenter's notes on the item that is on air. They are hidden when a question or a grid needs the space. */
const Notes = observer(function Notes() {
  const {
    order: { notes },
    step,
  } = store.host;
  return (
    notes &&
    !step.question &&
    step.columns === undefined && (
      <p className={styles.notes} data-item-notes>
        {notes}
      </p>
    )
  );
});

const Question = observer(function Question() {
  const { question, isOnAir } = store.host.step;
  if (!question) return null;
  if (!isOnAir && !question.revealed && answersAreHidden())
    return (
      <div className={styles.question} data-host-question>
        <div>You will see the question when everyone does.</div>
      </div>
    );
  const { text, choices = [], answer, detail, notes, media, revealed } = question;
  return (
    <div className={styles.question} data-host-question>
      <p>{text}</p>
      {choices.length > 0 && (
        <ul>
          {choices.map((choice) => (
            <li key={choice} dir="auto">
              {choice}
            </li>
          ))}
        </ul>
      )}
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
      {media && <Media name={media} />}
      {notes && (revealed || !answersAreHidden()) && <div data-notes>{notes}</div>}
    </div>
  );
});

/** Shows what the game is waiting for, and a button for each choice. */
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
      <Notes /> <Question />
      {children}
      <Choices />
    </section>
  );
});
