import { sum } from 'es-toolkit';
import { observer } from 'mobx-react-lite';
import { useEffect, useState } from 'react';
import { plural } from '@shared/kit/money';
import { at } from '@shared/lists';
import type { Item } from '@shared/protocol/order';
import { store } from '../../link/store';
import { ActionButton } from '../ActionButton';
import { PackButton } from '../library/PackButton';
import shared from '../panels/panels.module.css';
import { firstPlayOf } from './GameFields';
import { ItemEditor } from './ItemEditor';
import { ItemList } from './ItemList';
import { Lateness } from './Lateness';
import { KINDS } from './kinds';
import styles from './order.module.css';

const Templates = observer(function Templates() {
  return (
    <div className={shared.list}>
      <p className={styles.intro}>
        A running order is the whole evening as a list, which GO then steps through. Start from one of ours,
        or add items above.
      </p>
      <div className={shared.cards}>
        {store.host.order.templates.map(({ id, title, blurb }) => (
          <button
            key={id}
            type="button"
            className={shared.card}
            onClick={() => void store.run('order.template', { name: id })}
          >
            <b>{title}</b> <span className={shared.soft}>{blurb}</span>
          </button>
        ))}
      </div>
    </div>
  );
});

const Foot = observer(function Foot() {
  const { rows, hasBegun, timing } = store.host.order;
  const minutes = sum(rows.map((row) => (row.skipped ? 0 : row.minutes)));
  return (
    <div className={shared.row}>
      {hasBegun ? (
        <button type="button" onClick={() => void store.run('order.reset')}>
          {timing ? 'Stop, and go back to the start' : 'Go back to the start'}
        </button>
      ) : (
        <button type="submit" onClick={() => void store.run('order.next')}>
          Start it now
        </button>
      )}
      <span className={styles.total}>
        {plural(Math.round(minutes), 'minute')} <Lateness />
      </span>
      <ActionButton id="bracket.show" look="inline" />
      <PackButton />
      <button type="button" onClick={() => void store.run('order.template', { name: null })}>
        Clear
      </button>
    </div>
  );
});

/** The page where the evening is planned. Nothing on it goes on air until the host says so. */
export default observer(function OrderPanel() {
  useEffect(() => void store.run('file.list'), []);
  const { items, rows } = store.host.order;
  // The selection is an index, so that a neighbour is selected when an item is removed.
  const [wanted, select] = useState(() =>
    Math.max(
      0,
      rows.findIndex(({ state }) => state === 'now'),
    ),
  );
  const place = Math.min(wanted, items.length - 1);
  const item = items[place];

  const add = async (kind: Item['kind']): Promise<void> => {
    const { ok } = await store.run('order.add', {
      after: item?.id,
      item: { kind, minutes: KINDS[kind].minutes, ...(kind === 'game' && firstPlayOf(store.audience.game)) },
    });
    if (ok) select(place + 1);
  };

  return (
    <div className={styles.page}>
      <div className={shared.row} role="group" aria-label="Add an item">
        <span className={shared.soft}>Add</span>
        {(Object.keys(KINDS) as Item['kind'][]).map((kind) => {
          const { label, Icon } = KINDS[kind];
          return (
            <button key={kind} type="button" className={styles.add} onClick={() => void add(kind)}>
              <Icon size={15} /> {label}
            </button>
          );
        })}
      </div>
      {item ? (
        <>
          <div className={styles.columns}>
            <ItemList place={place} select={select} />
            <ItemEditor key={item.id} item={item} row={at(rows, place)} />
          </div>
          <Foot />
        </>
      ) : (
        <Templates />
      )}
    </div>
  );
});
