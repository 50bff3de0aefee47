import { toJS } from 'mobx';
import { observer } from 'mobx-react-lite';
import { useState } from 'react';
import { standIn } from '@shared/kit/seats';
import { at, range } from '@shared/lists';
import { consoleOf } from '../../games/consoles';
import { store } from '../../link/store';
import { SeatNames } from '../people/SeatNames';
import styles from './panels.module.css';
import { Presets } from './Presets';

/** Every game's new-show page. It sends `{ names, options }` as the set-up. */
export const SetupPage = observer(function SetupPage() {
  const current = toJS(store.host.setup);
  const { modes, standardOptions } = current;
  const [mode, setMode] = useState(current.mode);
  const [typed, setTyped] = useState(current.names);
  const [wanted, setWanted] = useState(
    current.names.length > 1 ? current.names.length : store.host.evening.roster.length,
  );
  const [options, setOptions] = useState(current.options);
  const [fewest, most] = modes[mode]?.seats ?? [1, 1];
  const names = range(Math.max(fewest, Math.min(most, wanted))).map(
    (index) => typed[index] ?? (store.host.evening.roster[index] || standIn(index + 1)),
  );
  const { rules } = consoleOf();
  const fields = { mode, options, change: (changes: object) => setOptions({ ...options, ...changes }) };

  return (
    <form
      className={styles.list}
      onSubmit={(event) => {
        event.preventDefault();
        void store.run('show.new', { mode, setup: { names, options } });
      }}
    >
      <div className={styles.row}>
        <button type="submit" data-first-focus>
          Start the show
        </button>
        {Object.entries(modes).map(([value, { label }]) => (
          <label key={value} className={styles.row}>
            <input type="radio" name="mode" checked={mode === value} onChange={() => setMode(value)} />{' '}
            {label}
          </label>
        ))}
        <span className={styles.soft}>The running show is kept, under Shows.</span>
      </div>
      <div className={styles.row}>
        <h3 style={{ margin: 0 }}>Players</h3>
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
      </div>
      <SeatNames
        names={names}
        setNames={setTyped}
        fieldsOf={(player) =>
          rules?.SeatFields && <rules.SeatFields player={player} name={at(names, player - 1)} {...fields} />
        }
      />
      {rules && (
        <>
          <rules.Fields {...fields} />
          <Presets current={options} use={(preset) => setOptions({ ...standardOptions, ...preset })} />
        </>
      )}
    </form>
  );
});
