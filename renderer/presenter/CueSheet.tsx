import { observer } from 'mobx-react-lite';
import { useEffect, useRef } from 'react';
import { clockTime } from '../console/clock-time';
import { mainTime } from '../link/main-time';
import { store } from '../link/store';
import { vars } from '../stage/classes';
import { useBeats } from '../stage/hooks';
import styles from './Backstage.module.css';
import { StatusBar } from './StatusBar';
import { startsOf } from '@shared/protocol/lateness';

const BEAT_MS = 5000;

const Order = observer(function Order() {
  const { rows, timing } = store.host.order;
  const current = useRef<HTMLTableRowElement>(null);
  const now = rows.find(({ state }) => state === 'now')?.id;
  useBeats(BEAT_MS);
  useEffect(
    () =>
      current.current?.parentElement
        ?.closest('section')
        ?.scrollTo({ top: current.current.offsetTop - 2 * current.current.offsetHeight }),
    [now],
  );
  if (rows.length === 0) return <p className={styles.notes}>This evening has no running order.</p>;

  const starts = startsOf(rows, timing, mainTime());
  return (
    <table aria-label="The running order" style={vars({ rows: rows.length })}>
      <tbody>
        {rows.map(({ id, title, kind, minutes, state, skipped, players }) => {
          const start = starts.get(id);
          return (
            <tr
              key={id}
              ref={state === 'now' ? current : undefined}
              data-state={skipped ? 'skipped' : state}
              aria-current={state === 'now' || undefined}
            >
              <td>
                {state === 'now'
                  ? '▶ Now'
                  : state === 'done'
                    ? '✓'
                    : skipped
                      ? 'Skipped'
                      : start !== undefined && clockTime(start).slice(0, 5)}
              </td>
              <th scope="row">{title || kind}</th>
              <td>{minutes} min</td>
              <td>{players.join(', ')}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
});

/** The stage manager's screen. It shows no answers. */
export const CueSheet = observer(function CueSheet() {
  const { step, warnings, alarm, order } = store.host;
  const wanted = order.rows.find(
    ({ state, skipped, players }) =>
      (state === 'next' || state === 'later') && !skipped && players.length > 0,
  );
  return (
    <main className={styles.cues} data-screen="crew">
      <StatusBar />
      <h1>{step.headline}</h1>
      {[...(alarm ? [alarm] : []), ...warnings].map((text) => (
        <p key={text} className={styles.warning} role="alert">
          {text}
        </p>
      ))}
      {wanted && (
        <p className={styles.wanted}>
          Wanted next, for {wanted.title || 'the game'}: <b>{wanted.players.join(', ')}</b>
        </p>
      )}
      <section>
        <Order />
      </section>
    </main>
  );
});
