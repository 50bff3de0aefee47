import { toJS } from 'mobx';
import { observer } from 'mobx-react-lite';
import { useState } from 'react';
import type { Options } from '@shared/games/whammy/rules/referee/options';
import { LIMITS } from '@shared/limits';
import styles from '../../../console/panels/panels.module.css';
import { Presets } from '../../../console/panels/Presets';
import { EveningNames } from '../../../console/panels/EveningNames';
import { store } from '../../../link/store';
import { seatColor, whammy, whammyHost } from '../view';
import { RuleFields } from './RuleFields';

const MODES = { referee: 'Referee: the program keeps the rules', manual: 'Manual: each key does one thing' };

export const NewShow = observer(function NewShow() {
  const [mode, setMode] = useState<string>(whammy().mode);
  const [names, setNames] = useState(() => whammy().players.map(({ name }) => name));
  const [options, setOptions] = useState(() => toJS(whammyHost().options));
  const change = (changes: Partial<Options>): void => setOptions({ ...options, ...changes });
  const refereed = mode === 'referee';

  const start = (event: React.SyntheticEvent): void => {
    event.preventDefault();
    void store.run('show.new', { mode, setup: { names, options } });
  };

  return (
    <form className={styles.list} onSubmit={start}>
      <div className={styles.row}>
        <button type="submit" data-first-focus>
          Start the show
        </button>
        {Object.entries(MODES).map(([value, label]) => (
          <label key={value} className={styles.row}>
            <input type="radio" name="mode" checked={mode === value} onChange={() => setMode(value)} />{' '}
            {label}
          </label>
        ))}
        <span className={styles.soft}>The running show is kept, under Shows.</span>
      </div>
      <div className={styles.row}>
        {names.map((name, index) => (
          <div key={index} className={styles.boxed}>
            <input
              aria-label={`Name of player ${index + 1}`}
              size={16}
              list="evening-players"
              maxLength={LIMITS.nameLength}
              value={name}
              style={{ borderLeft: `5px solid ${seatColor(index + 1)}` }}
              onChange={(event) => setNames(names.with(index, event.target.value))}
            />
            {refereed && (
              <label className={styles.row}>
                <input
                  type="checkbox"
                  checked={options.computers[index]}
                  onChange={(event) =>
                    change({ computers: options.computers.with(index, event.target.checked) })
                  }
                />
                Computer
              </label>
            )}
          </div>
        ))}
      </div>
      <EveningNames />
      {refereed && <RuleFields options={options} change={change} />}
      {refereed && (
        <Presets
          current={options}
          use={(preset) => setOptions({ ...toJS(whammyHost().standardOptions), ...preset })}
        />
      )}
    </form>
  );
});
