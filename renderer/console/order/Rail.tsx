import type { ItemRow } from '@shared/protocol/order';
import { observer } from 'mobx-react-lite';
import { store } from '../../link/store';
import { ActionButton } from '../ActionButton';
import { keepFocus } from '../actions';
import { Lateness } from './Lateness';
import styles from './Rail.module.css';

const TAGS = { done: 'Done', now: 'Now', next: 'Next', later: '' };
const MOST_ROWS = 12;

const Row = observer(function Row({
  row: { id, state, title, minutes, players, problems },
}: {
  row: ItemRow;
}) {
  const [problem] = problems;
  return (
    <li data-state={state} title={problem ?? players.join(', ')}>
      <b>{TAGS[state]}</b>{' '}
      <span>
        {title} <small>{problem ?? players.join(', ')}</small>
      </span>
      {state === 'next' && (
        <button
          type="button"
          tabIndex={-1}
          aria-label={`Skip ${title}`}
          onMouseDown={keepFocus}
          onClick={() => void store.run('order.change', { id, changes: { skipped: true } })}
        >
          Skip
        </button>
      )}
      <time data-problem={problem && ''}>{problem ? '!' : `${minutes} min`}</time>
    </li>
  );
});

/** A short running order, which shows what is done, what is on now and what comes next. */
export const Rail = observer(function Rail() {
  const { rows, hasBegun } = store.host.order;
  const inPlan = rows.filter(({ skipped, state }) => !skipped || state === 'now');
  const now = inPlan.findIndex(({ state }) => state === 'now');
  const from = now >= 0 ? Math.max(0, now - 1) : hasBegun ? Math.max(0, inPlan.length - 2) : 0;
  return (
    <section className={styles.rail} aria-label="Done, now and next">
      <header>
        <h2>{hasBegun && now < 0 ? 'The evening is over' : now < 0 ? 'Tonight' : <Lateness />}</h2>
        {rows.length === 0 && (
          <ActionButton id="order" look="inline">
            Plan an evening
          </ActionButton>
        )}
        {hasBegun && <ActionButton id="order.previous" look="inline" />}
        {rows.length > 0 && (!hasBegun || now >= 0) && (
          <ActionButton id="order.next" look="inline">
            {hasBegun ? 'Next' : 'Start'}
          </ActionButton>
        )}
        {now < 0 && <ActionButton id="show.new" look="inline" />}
      </header>
      <ol>
        {inPlan.slice(from, from + MOST_ROWS).map((row) => (
          <Row key={row.id} row={row} />
        ))}
      </ol>
    </section>
  );
});
