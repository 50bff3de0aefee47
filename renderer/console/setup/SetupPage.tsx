import { range } from 'es-toolkit';
import { toJS } from 'mobx';
import { observer } from 'mobx-react-lite';
import { useState } from 'react';
import { seatNames, standIn, withReturning } from '@shared/kit/seats';
import { at } from '@shared/lists';
import type { SetupView } from '@shared/protocol/views';
import { consoleOf } from '../../games/consoles';
import { store } from '../../link/store';
import styles from '../panels/panels.module.css';
import { SeatNames } from './SeatNames';
import { GamePicker, gameView, ModePicker, Rules } from './parts';

const Form = observer(function Form({ last }: { last: SetupView }) {
  const { game } = last;
  const { modes } = gameView(game);
  const { roster } = store.host.evening;
  const [mode, setMode] = useState(last.mode);
  const seating = modes[mode] ?? at(Object.values(modes), 0);
  // The running game is played again by the same people, and another by the evening's.
  const [typed, setTyped] = useState(() =>
    withReturning(
      game === store.audience.game ? last.names : seatNames(seating, { roster, last: last.names }),
      store.host.season.returning ?? { champions: [], retired: [] },
    ),
  );
  const [wanted, setWanted] = useState(typed.length > 1 ? typed.length : roster.length);
  const [options, setOptions] = useState(last.options);

  const [fewest, most] = seating.seats;
  const names = range(Math.max(fewest, Math.min(most, wanted))).map(
    (index) => typed[index] ?? (roster[index] || standIn(index + 1)),
  );
  const best = store.host.crowd.top.slice(0, names.length);
  const [guests, setGuests] = useState<string[]>([]);
  const SeatFields = consoleOf(game).rules?.SeatFields;
  const fields = { mode, options, change: (changes: object) => setOptions({ ...options, ...changes }) };

  return (
    <form
      className={styles.list}
      onSubmit={(event) => {
        event.preventDefault();
        const enlisted = guests.filter((name) => names.includes(name));
        if (enlisted.length > 0) void store.run('crowd.enlist', { names: enlisted });
        void store.run('show.new', { game, mode, setup: { names, seats: names.length, options } });
      }}
    >
      <div className={styles.row}>
        <button type="submit" data-first-focus>
          Start the show
        </button>
        <ModePicker game={game} mode={mode} setMode={setMode} />
        <span className={styles.soft}>Nothing changes on air until then.</span>
      </div>
      <div className={styles.row}>
        {most > 0 && <h3 style={{ margin: 0 }}>Players</h3>}
        {most > fewest && (
          <select
            aria-label="Number of players"
            value={names.length}
            onChange={(event) => setWanted(Number(event.target.value))}
          >
            {range(most - fewest + 1).map((extra) => (
              <option key={extra}>{fewest + extra}</option>
            ))}
          </select>
        )}
        {most > 0 && best.length > 0 && (
          <button
            type="button"
            onClick={() => {
              setTyped(names.map((_, index) => best[index] ?? standIn(index + 1)));
              setGuests(best);
            }}
          >
            Seat the best of the crowd
          </button>
        )}
      </div>
      <SeatNames
        names={names}
        setNames={setTyped}
        fieldsOf={(player) =>
          SeatFields && <SeatFields player={player} name={at(names, player - 1)} {...fields} />
        }
      />
      <Rules game={game} mode={mode} options={options} setOptions={setOptions} />
    </form>
  );
});

/** Every game's new-show page. It sends `{ names, seats, options }` as the set-up. */
export const SetupPage = observer(function SetupPage() {
  const last = toJS(store.host.setup);
  return (
    <div className={styles.list}>
      <GamePicker chosen={last.game} choose={(game) => void store.run('show.choose', { game })} />
      <Form key={last.game} last={last} />
    </div>
  );
});
