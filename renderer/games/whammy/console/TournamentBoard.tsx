import { range } from 'es-toolkit';
import { observer } from 'mobx-react-lite';
import { type KeyboardEvent, useEffect, useRef, useState } from 'react';
import { formatMoney } from '@shared/kit/money';
import panel from '../../../console/panels/panels.module.css';
import { browse } from '../../../console/transfer';
import { store } from '../../../link/store';
import { vars } from '../../../stage/classes';
import { run, seatColor, whammy, whammyHost } from '../view';
import { Button } from './Button';
import styles from './TournamentBoard.module.css';

const ROWS = 12;
const PLAYER_TYPE = 'application/x-big-board-player';
const ARROWS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1, ArrowLeft: -ROWS, ArrowRight: ROWS };

const focusSlot = (slot: number): void =>
  document.querySelector<HTMLElement>(`[data-slot="${slot}"]`)?.focus();

/** The first empty slot after this one, wrapping round. */
function freeAfter(slot: number): number | undefined {
  const { tournament } = whammyHost();
  return range(tournament.length)
    .map((step) => ((slot + step) % tournament.length) + 1)
    .find((each) => each !== slot && !tournament[each - 1]?.slot);
}

function storeScore(slot: number, player: number): void {
  void run('tournament.store', { slot, player });
  // Move the focus without waiting for the reply, so that a quick 1, 2, 3 fills three slots.
  focusSlot(freeAfter(slot) ?? slot);
}

/** Stores the text that is being typed, if any. Returns false if it is refused, and the field then stays open. */
async function storeTyped(): Promise<boolean> {
  const field = document.querySelector<HTMLInputElement>('[data-typing]');
  if (!field || field.value === field.defaultValue) return true;
  return (await run('tournament.set', { slot: Number(field.dataset.typing), text: field.value })).ok;
}

function SlotField({ slot, text, done }: { slot: number; text: string; done: () => void }) {
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    field.current?.focus();
    field.current?.select();
  }, []);
  const onKeyDown = async ({ key, nativeEvent }: KeyboardEvent): Promise<void> => {
    if (nativeEvent.isComposing) return;
    if (key === 'Escape' && field.current) field.current.value = text;
    if (key === 'Escape' || (key === 'Enter' && (await storeTyped()))) done();
  };
  return (
    <input
      ref={field}
      defaultValue={text}
      aria-label={`Slot ${slot}: a score, or name,score`}
      placeholder="Ann,5200"
      data-takes-every-key
      data-typing={slot}
      onKeyDown={(event) => void onKeyDown(event)}
    />
  );
}

const Slots = observer(function Slots({
  current,
  select,
}: {
  current: number;
  select: (slot: number) => void;
}) {
  const { tournament } = whammyHost();
  const [editing, setEditing] = useState<number>();

  const onKeyDown = (event: KeyboardEvent, slot: number): void => {
    const step = ARROWS[event.key];
    if (step) focusSlot(slot + step);
    else if (/^[1-6]$/.test(event.key)) storeScore(slot, Number(event.key));
    else if (event.key === 'Enter') setEditing(slot);
    else if (event.key === 'Delete' || event.key === 'Backspace')
      void run('tournament.set', { slot, text: '' });
    else return;
    event.preventDefault();
  };

  return (
    <div className={styles.slots} style={{ gridTemplateRows: `repeat(${ROWS}, minmax(26px, 1fr))` }}>
      {tournament.map(({ slot: entry, text }, index) => {
        const slot = index + 1;
        return (
          <div key={slot}>
            <button
              type="button"
              tabIndex={slot === current ? 0 : -1}
              aria-current={slot === current}
              data-slot={slot}
              data-first-focus={slot === current ? '' : undefined}
              onFocus={() => {
                select(slot);
                void storeTyped();
                setEditing(undefined);
              }}
              onDoubleClick={() => setEditing(slot)}
              onKeyDown={(event) => onKeyDown(event, slot)}
              onDragOver={(event) => event.dataTransfer.types.includes(PLAYER_TYPE) && event.preventDefault()}
              onDragEnter={() => select(slot)}
              onDrop={(event) => storeScore(slot, Number(event.dataTransfer.getData(PLAYER_TYPE)))}
            >
              <small>{slot}</small> <span>{entry?.name}</span> <b>{entry && formatMoney(entry.score)}</b>
            </button>
            {editing === slot && <SlotField slot={slot} text={text} done={() => focusSlot(slot)} />}
          </div>
        );
      })}
    </div>
  );
});

export const TournamentBoard = observer(function TournamentBoard() {
  const [current, setCurrent] = useState(() => freeAfter(0) ?? 1);
  return (
    <div className={styles.board}>
      <Slots current={current} select={setCurrent} />
      <div className={styles.scores}>
        {whammy().players.map(({ name, score }, index) => (
          <button
            key={index}
            type="button"
            draggable
            style={vars({ seat: seatColor(index + 1) })}
            data-drag-player={index + 1}
            onDragStart={(event) => event.dataTransfer.setData(PLAYER_TYPE, String(index + 1))}
            onClick={() => storeScore(current, index + 1)}
          >
            <kbd>{index + 1}</kbd> <span>{name}</span> <b>{formatMoney(score)}</b>
          </button>
        ))}
      </div>
      <div className={panel.row}>
        <button type="button" onClick={() => browse({ as: 'tournament' })}>
          Load…
        </button>
        <button
          type="button"
          onClick={() =>
            void storeTyped().then((ok) => (ok ? store.run('file.save', { kind: 'tournament' }) : undefined))
          }
        >
          Save…
        </button>
        <Button id="tournament.standings" look="inline">
          Standings on the scoreboard
        </Button>
        <span className={panel.soft}>
          Drag a score to a slot, or choose a slot with the arrows and press a player's number. Double-click
          or Enter edits a slot, and Delete empties it.
        </span>
      </div>
    </div>
  );
});
