import { useState, type ReactNode } from 'react';
import { LIMITS } from '@shared/limits';
import { range } from '@shared/lists';
import { store } from '../../link/store';
import { seatColor } from '../../stage/podiums';
import { EveningNames } from './EveningNames';
import styles from './panels.module.css';
import { Presets } from './Presets';

export interface Mode {
  label: string;
  /** The fewest and the most players. */
  seats: readonly [number, number];
}

export interface FieldsProps<Options> {
  mode: string;
  options: Options;
  change: (changes: Partial<Options>) => void;
}

interface SetupPageProps<Options> {
  modes: Record<string, Mode>;
  /** Those of the running show. */
  current: { mode: string; names: string[]; options: Options };
  standardOptions: Options;
  fields: (props: FieldsProps<Options>) => ReactNode;
}

/** A game's new-show page. It sends `{ names, options }` as the set-up. */
export function SetupPage<Options extends object>({
  modes,
  current,
  standardOptions,
  fields,
}: SetupPageProps<Options>) {
  const plain = <T,>(value: T): T => JSON.parse(JSON.stringify(value)) as T;
  const [mode, setMode] = useState(current.mode);
  const [typed, setTyped] = useState(() => plain(current.names));
  const [wanted, setWanted] = useState(
    current.names.length > 1 ? current.names.length : store.host.evening.roster.length,
  );
  const [options, setOptions] = useState(() => plain(current.options));
  const [fewest, most] = modes[mode]?.seats ?? [1, 1];
  const names = range(Math.max(fewest, Math.min(most, wanted))).map(
    (index) => typed[index] ?? (store.host.evening.roster[index] || `Player ${index + 1}`),
  );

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
      <h3>Players</h3>
      <div className={styles.row}>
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
        {names.map((name, index) => (
          <input
            key={index}
            aria-label={`Name of player ${index + 1}`}
            list="evening-players"
            maxLength={LIMITS.nameLength}
            value={name}
            style={{ borderLeft: `5px solid ${seatColor(index + 1)}` }}
            onChange={(event) => setTyped(names.with(index, event.target.value))}
          />
        ))}
        <EveningNames />
      </div>
      <h3>Rules</h3>
      <div className={styles.fields} style={{ justifyItems: 'start' }}>
        {fields({ mode, options, change: (changes) => setOptions({ ...options, ...changes }) })}
      </div>
      <Presets current={options} use={(preset) => setOptions({ ...plain(standardOptions), ...preset })} />
    </form>
  );
}
