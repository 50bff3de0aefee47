import { observer } from 'mobx-react-lite';
import { useEffect, useRef } from 'react';
import { store } from '../../link/store';
import { TimeLeft } from '../../stage/between/TimeLeft';
import { Media } from '../step/StepPanel';
import styles from './order.module.css';

/** Lists the announcements for the presenter to read out. */
const Announcements = observer(function Announcements() {
  const { announcements } = store.host.order;
  const next = announcements.findIndex(({ isDue }) => isDue);
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => list.current?.children[next]?.scrollIntoView({ block: 'nearest' }), [next]);
  // Hide the winners along with the answers, since with One screen the audience can see the console too.
  const isHidden = store.host.preferences.hideAnswers;
  return (
    announcements.length > 0 && (
      <ol ref={list} className={styles.announcements} aria-label="To announce">
        {announcements.map(({ what, who, isShown, isDue }, index) => (
          <li key={index} aria-current={isDue} data-shown={isShown || undefined}>
            <span>{what}</span> <b dir="auto">{isShown || !isHidden ? who : '…'}</b>
          </li>
        ))}
      </ol>
    )
  );
});

/** The details in the step's panel while an item other than a game is on air. */
export const ItemDetails = observer(function ItemDetails() {
  const { media } = store.audience.presentation;
  const item = store.host.order.covering;
  const next = store.host.order.rows.find(({ state }) => state === 'next');
  const { problems = [] } = store.host.order.rows.find(({ state }) => state === 'now') ?? {};
  return (
    <>
      {item?.endsAt && (
        <p className={styles.countdown}>
          <TimeLeft key={item.endsAt} endsAt={item.endsAt}>
            {(text) => (text ? `${text} left` : 'The break is over.')}
          </TimeLeft>
        </p>
      )}
      <Announcements />
      {media && <Media name="Its file" />}
      {[...problems, ...(next?.problems ?? [])].map((problem) => (
        <p key={problem} className={styles.problem}>
          {problem}
        </p>
      ))}
      {next && next.players.length > 0 && <p className={styles.upNext}>Up next: {next.players.join(', ')}</p>}
    </>
  );
});
