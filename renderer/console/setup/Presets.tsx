import { toJS } from 'mobx';
import { observer } from 'mobx-react-lite';
import { LIMITS } from '@shared/limits';
import type { Preset } from '@shared/protocol/preferences';
import type { GameView } from '@shared/protocol/views';
import { store } from '../../link/store';
import { useDraft } from '../panels/drafts';
import styles from '../panels/panels.module.css';

/** A game's saved options. `use` gets a preset as it was stored, or nothing for the standard rules. */
export const Presets = observer(function Presets({
  game,
  shipped,
  current,
  use,
}: {
  game: string;
  shipped: GameView['presets'];
  current: object;
  use: (preset?: object) => void;
}) {
  const [name, setName] = useDraft('preset', '');
  const save = (): void =>
    void store.run('preset.save', { game, name, options: toJS(current) as Preset['options'] });
  const saveOnEnter = (event: React.KeyboardEvent): void => {
    if (event.key !== 'Enter') return;
    // Otherwise Enter would submit the form and start the show.
    event.preventDefault();
    save();
  };
  return (
    <section>
      <h3>Presets</h3>
      <div className={styles.row}>
        <button type="button" onClick={() => use()}>
          Standard rules
        </button>
        {shipped.map((preset) => (
          <button key={preset.name} type="button" onClick={() => use(preset.options)}>
            {preset.name}
          </button>
        ))}
        {store.host.presets
          .filter((preset) => preset.game === game)
          .map((preset) => (
            <span key={preset.name} className={styles.buttons}>
              <button type="button" onClick={() => use(toJS(preset.options))}>
                {preset.name}
              </button>
              <button
                type="button"
                aria-label={`Delete ${preset.name}`}
                onClick={() => void store.run('preset.delete', { game, name: preset.name })}
              >
                ×
              </button>
            </span>
          ))}
        <input
          aria-label="Name of the preset"
          placeholder="Name these rules"
          maxLength={LIMITS.nameLength}
          value={name}
          onChange={(event) => setName(event.target.value)}
          onKeyDown={saveOnEnter}
        />
        <button type="button" disabled={name.trim() === ''} onClick={save}>
          Save preset
        </button>
      </div>
    </section>
  );
});
