import { sum } from 'es-toolkit';
import { TriangleAlert } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { type KeyboardEvent, useEffect, useRef, useState } from 'react';
import { at } from '@shared/lists';
import { store } from '../../link/store';
import { KINDS } from './kinds';
import styles from './order.module.css';

const DRAGGED = 'application/x-big-board-item';
const STEPS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1 };
const TAGS = { done: 'done', now: 'on air', next: '', later: '' };

function asHoursAndMinutes(minutes: number): string {
  return `${Math.floor(minutes / 60)}:${String(Math.floor(minutes % 60)).padStart(2, '0')}`;
}

export const ItemList = observer(function ItemList({
  place,
  select,
}: {
  place: number;
  select: (place: number) => void;
}) {
  const { rows } = store.host.order;
  const list = useRef<HTMLOListElement>(null);
  const [over, setOver] = useState<number>();
  const selected = rows[place]?.id;

  useEffect(() => {
    const button = list.current?.querySelector<HTMLElement>('[aria-current=true]');
    button?.scrollIntoView({ block: 'nearest' });
    // The focus is lost when a row is moved or removed, so give it to the selected row.
    if (document.activeElement === document.body || list.current?.contains(document.activeElement))
      button?.focus();
  }, [selected, place]);

  const move = async (id: string, to: number): Promise<void> => {
    if (rows[to] && (await store.run('order.move', { id, to: to + 1 })).ok) select(to);
  };
  const onKeyDown = (event: KeyboardEvent, id: string, index: number): void => {
    const step = STEPS[event.key];
    if (step && event.altKey) void move(id, index + step);
    else if (step) select(Math.max(0, Math.min(rows.length - 1, index + step)));
    else if (event.key === 'Delete') void store.run('order.remove', { id });
    else return;
    event.preventDefault();
  };

  const starts = rows.map((_, index) =>
    sum(rows.slice(0, index).map((row) => (row.skipped ? 0 : row.minutes))),
  );
  return (
    <div className={styles.list}>
      <ol ref={list} aria-label="Items">
        {rows.map(({ id, kind, title, minutes, skipped, state, players, problems }, index) => {
          const { Icon } = KINDS[kind];
          return (
            <li key={id} data-over={over === index || undefined}>
              <button
                type="button"
                draggable
                tabIndex={index === place ? 0 : -1}
                aria-current={index === place}
                data-state={skipped ? 'skipped' : state}
                data-first-focus={index === place ? '' : undefined}
                onClick={() => select(index)}
                onKeyDown={(event) => onKeyDown(event, id, index)}
                onDragStart={({ dataTransfer }) => dataTransfer.setData(DRAGGED, id)}
                onDragOver={(event) => {
                  if (!event.dataTransfer.types.includes(DRAGGED)) return;
                  event.preventDefault();
                  setOver(index);
                }}
                onDragEnd={() => setOver(undefined)}
                onDrop={({ dataTransfer }) =>
                  dataTransfer.types.includes(DRAGGED) && void move(dataTransfer.getData(DRAGGED), index)
                }
              >
                <time>{asHoursAndMinutes(at(starts, index))}</time> <Icon size={15} data-kind={kind} />
                <span>
                  <b>{title}</b> <small>{players.join(', ')}</small>
                </span>
                {problems.length > 0 && (
                  <TriangleAlert size={15} color="var(--warn)" aria-label="It has a problem" />
                )}
                <em>{skipped ? 'skipped' : TAGS[state]}</em> <time>{minutes} min</time>
              </button>
            </li>
          );
        })}
      </ol>
      <small>
        Drag an item to move it, or press <kbd>Alt+↑</kbd> or <kbd>Alt+↓</kbd>.
      </small>
    </div>
  );
});
