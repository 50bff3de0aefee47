import { at } from '@shared/lists';
import type { GameView } from '@shared/protocol/views';
import { toJS } from 'mobx';
import { observer } from 'mobx-react-lite';
import { consoleOf } from '../../games/consoles';
import { store } from '../../link/store';
import styles from '../panels/panels.module.css';
import { Presets } from './Presets';

// These parts are shared by the start page, the New show page and the running order's game items.

export function gameView(id: string): GameView {
  const { games } = store.host;
  return toJS(games.find((game) => game.id === id) ?? at(games, 0));
}

export const GamePicker = observer(function GamePicker({
  chosen,
  choose,
  hasBlurbs = false,
}: {
  chosen: string;
  choose: (game: string) => void;
  hasBlurbs?: boolean;
}) {
  return (
    <div className={styles.cards} role="group" aria-label="Game">
      {store.host.games.map(({ id, title, blurb }) => (
        <button
          key={id}
          type="button"
          className={styles.card}
          title={blurb}
          aria-pressed={id === chosen}
          onClick={() => choose(id)}
        >
          <b>{title}</b> {hasBlurbs && <span className={styles.soft}>{blurb}</span>}
        </button>
      ))}
    </div>
  );
});

export const ModePicker = observer(function ModePicker({
  game,
  mode,
  setMode,
}: {
  game: string;
  mode: string;
  setMode: (mode: string) => void;
}) {
  return Object.entries(gameView(game).modes).map(([value, { label }]) => (
    <label key={value} className={styles.row}>
      <input type="radio" name="mode" checked={mode === value} onChange={() => setMode(value)} /> {label}
    </label>
  ));
});

export const Rules = observer(function Rules({
  game,
  mode,
  options,
  setOptions,
}: {
  game: string;
  mode: string;
  options: object;
  setOptions: (options: object) => void;
}) {
  const { rules } = consoleOf(game);
  return (
    rules && (
      <>
        <Presets
          game={game}
          shipped={gameView(game).presets}
          current={options}
          use={(preset) => setOptions({ ...gameView(game).standardOptions, ...preset })}
        />
        <rules.Fields
          game={game}
          mode={mode}
          options={options}
          change={(changes) => setOptions({ ...options, ...changes })}
        />
      </>
    )
  );
});
