import { partition, range } from 'es-toolkit';
import { toJS } from 'mobx';
import { observer } from 'mobx-react-lite';
import { useRef, useState } from 'react';
import { type Mode, modeFor } from '@shared/kit/seats';
import { LIMITS } from '@shared/limits';
import type { Casting, GameItem, Play } from '@shared/protocol/order';
import { store } from '../../link/store';
import shared from '../panels/panels.module.css';
import { DraftInput } from '../people/DraftInput';
import { PeopleList } from '../people/PeopleList';
import { gameView, ModePicker, Rules } from '../setup/parts';
import { ItemFiles } from './ItemFiles';
import styles from './order.module.css';

interface Props {
  item: GameItem;
  change: (changes: Partial<Omit<GameItem, 'players'>> & { players?: Partial<Casting> }) => unknown;
}

const SOURCES: Record<Casting['from'], string> = {
  list: 'The first on the list, or whoever played last',
  names: 'These people',
  winners: 'The winners so far',
  top: 'The top of the standings',
  crowd: 'The best of the crowd',
};

/** Returns a new item's settings for a game. The mode is a refereed one if possible, and has the most seats. */
export function firstPlayOf(game: string): Play {
  return { game, mode: modeFor(gameView(game).modes, true), options: {}, files: [] };
}

const Players = observer(function Players({ item: { game, mode, players }, change }: Props) {
  const [, most = 1] = gameView(game).modes[mode]?.seats ?? [];
  const names = players.people.map((person) => store.host.people.inOrder[person] ?? '');

  const rename = (index: number, name: string): unknown =>
    change({ players: { names: range(most).map((seat) => (seat === index ? name : (names[seat] ?? ''))) } });
  const heats = store.host.order.rows.filter(({ id }) => players.of.includes(id));

  return (
    <>
      <label>
        Players
        <select
          value={players.from}
          onChange={({ target }) => change({ players: { from: target.value as Casting['from'] } })}
        >
          {Object.entries(SOURCES).map(([from, label]) => (
            <option key={from} value={from}>
              {from === 'winners' && heats.length > 0
                ? `The winners of ${heats.map(({ title }) => title).join(', ')}`
                : label}
            </option>
          ))}
        </select>
      </label>
      {(players.from === 'top' || players.from === 'crowd') && (
        <label>
          How many
          <select
            className={styles.short}
            value={Math.min(most, players.count)}
            onChange={({ target }) => change({ players: { count: Number(target.value) } })}
          >
            {range(most).map((index) => (
              <option key={index}>{index + 1}</option>
            ))}
          </select>
        </label>
      )}
      {players.from === 'names' && (
        <div className={styles.names}>
          {range(most).map((index) => (
            <DraftInput
              key={index}
              aria-label={`Name of player ${index + 1}`}
              list="people"
              maxLength={LIMITS.nameLength}
              value={names[index] ?? ''}
              save={(name) => rename(index, name)}
            />
          ))}
          <PeopleList />
        </div>
      )}
    </>
  );
});

const Heats = observer(function Heats({
  id,
  mode: {
    seats: [fewest, most],
    usual = most,
  },
}: {
  id: string;
  mode: Mode;
}) {
  const [size, setSize] = useState(usual);
  const sizes = range(most + 1).slice(Math.max(2, fewest));
  const [teams, people] = partition(
    store.host.people.present.filter(({ isListed }) => isListed),
    ({ kind }) => kind === 'team',
  );
  const { length } = people.length > 0 ? people : teams;
  const [shuffle, setShuffle] = useState(true);
  return (
    <>
      <span>Heats</span>
      <div className={shared.row}>
        <button
          type="button"
          disabled={length < 2}
          onClick={() => void store.run('order.heats', { id, shuffle, size })}
        >
          Make heats and a final{length > 1 && ` for ${length}`}
        </button>
        {sizes.length > 1 && (
          <select
            aria-label="Players in a heat"
            value={size}
            onChange={({ target }) => setSize(Number(target.value))}
          >
            {sizes.map((each) => (
              <option key={each} value={each}>
                {each} in each
              </option>
            ))}
          </select>
        )}
        {length < 2 ? (
          <span className={shared.soft}>First list them, under People.</span>
        ) : (
          <label>
            <input type="checkbox" checked={shuffle} onChange={({ target }) => setShuffle(target.checked)} />{' '}
            Draw lots
          </label>
        )}
      </div>
    </>
  );
});

export const GameFields = observer(function GameFields({
  item,
  change,
  hasBegun,
}: Props & { hasBegun: boolean }) {
  const { game, mode } = item;
  const seating = gameView(game).modes[mode];
  const hasSeats = seating?.seats[1] !== 0;
  const form = useRef<HTMLFormElement>(null);
  const [options, setOptions] = useState<object>(() => ({
    ...gameView(game).standardOptions,
    ...toJS(item.options),
  }));
  const saveOptions = (next: object): void => {
    setOptions(next);
    // Wait for the form to redraw before checking it, so that a half-typed number is not sent.
    requestAnimationFrame(() => form.current?.checkValidity() !== false && change({ options: { ...next } }));
  };

  return (
    <form ref={form} className={shared.list} onSubmit={(event) => event.preventDefault()}>
      {hasBegun && (
        <span className={shared.soft}>
          This game has begun, and keeps the players, files and rules that it began with.
        </span>
      )}
      <div className={styles.fields}>
        <label>
          Game
          <select value={game} onChange={({ target }) => change(firstPlayOf(target.value))}>
            {store.host.games.map(({ id, title }) => (
              <option key={id} value={id}>
                {title}
              </option>
            ))}
          </select>
        </label>
        <span>Mode</span>
        <div className={shared.row}>
          <ModePicker game={game} mode={mode} setMode={(value) => change({ mode: value })} />
        </div>
        {hasSeats && <Players item={item} change={change} />}
        <ItemFiles item={item} setFiles={(files) => change({ files })} />
        {!hasBegun && hasSeats && item.players.from === 'list' && seating && (
          <Heats key={mode} id={item.id} mode={seating} />
        )}
      </div>
      <details>
        <summary>Rules</summary>
        <div className={shared.list}>
          <Rules game={game} mode={mode} options={options} setOptions={saveOptions} />
        </div>
      </details>
    </form>
  );
});
