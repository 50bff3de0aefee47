import { range } from 'es-toolkit';
import { observer } from 'mobx-react-lite';
import { useEffect, useRef, useState } from 'react';
import { hasReferee, modeFor, MOST_SEATS } from '@shared/kit/seats';
import { LIMITS } from '@shared/limits';
import { store } from '../../link/store';
import { seatColor } from '../../stage/podiums';
import { closePanel } from '../panels/PanelFrame';
import { useDraft } from '../panels/drafts';
import shared from '../panels/panels.module.css';
import { openPage } from '../workspaces';
import styles from './StartPage.module.css';
import { GamePicker, gameView } from './parts';

interface ScreenChoice {
  label: string;
  use(): Promise<unknown> | void;
}

function screenChoices(): ScreenChoice[] {
  const [spare, another] = store.host.displays.connected.filter(({ hasConsole }) => !hasConsole);
  const mirrored = {
    label: 'This screen, mirrored to a projector or a television',
    use: () => store.run('screen.one'),
  };
  if (another)
    return [
      { label: 'The other displays: the board on one, and the scores on the next', use() {} },
      mirrored,
    ];
  if (!spare) return [{ label: 'Windows, which I will place or capture myself', use() {} }, mirrored];
  const use = async (): Promise<void> => {
    await store.run('output.assign', { output: 'board', display: null });
    await store.run('output.assign', { output: 'program', display: spare.id });
  };
  return [{ label: 'The other display', use }, mirrored];
}

/** The page for a first run. It asks only for what is needed to start a game. */
export const StartPage = observer(function StartPage() {
  const [game, setGame] = useState(store.audience.game);
  const [typed, setTyped] = useDraft<string[]>('first names', () => range(MOST_SEATS).map(() => ''));
  const [isRefereed, setRefereed] = useState(true);
  const [screen, setScreen] = useState(0);
  const [isStarting, setStarting] = useState(false);
  const first = useRef<HTMLInputElement>(null);
  useEffect(() => first.current?.focus(), [game]);

  const view = gameView(game);
  const seats = Math.max(...Object.values(view.modes).map((mode) => mode.seats[1]));
  const screens = screenChoices();

  const start = async (): Promise<void> => {
    const names = typed
      .slice(0, seats)
      .map((name) => name.trim())
      .filter(Boolean);
    setStarting(true);
    await store.run('show.new', {
      game,
      mode: modeFor(view.modes, isRefereed, names.length),
      setup: names.length > 0 ? { names } : {},
      computers: names.length > 0 && isRefereed,
    });
    await screens[screen]?.use();
    setStarting(false);
  };

  return (
    <section className={styles.page} role="dialog" aria-label="Start" data-screen="start">
      <form
        onSubmit={(event) => {
          event.preventDefault();
          if (!isStarting) void start();
        }}
      >
        <h1>Big Board</h1>
        <h2>The game</h2>
        <GamePicker chosen={game} choose={setGame} hasBlurbs />
        <h2>The players</h2>
        {seats === 0 && <p className={shared.soft}>Everyone plays, on their own phone.</p>}
        <div className={shared.cards}>
          {range(seats).map((index) => (
            <input
              key={index}
              ref={index === 0 ? first : undefined}
              aria-label={`Name of player ${index + 1}`}
              placeholder={`Player ${index + 1}`}
              maxLength={LIMITS.nameLength}
              value={typed[index]}
              style={{ borderLeft: `6px solid ${seatColor(index + 1)}` }}
              onChange={({ target }) => setTyped(typed.with(index, target.value))}
            />
          ))}
        </div>
        <label className={shared.row} style={{ visibility: hasReferee(view.modes) ? undefined : 'hidden' }}>
          <input
            type="checkbox"
            checked={isRefereed}
            onChange={({ target }) => setRefereed(target.checked)}
          />
          Referee: the program keeps the rules and the scores, and puts computers in the seats that a game
          needs filled
        </label>
        <h2>The audience's screen</h2>
        {screens.map(({ label }, index) => (
          <label key={label} className={shared.row}>
            <input type="radio" name="screen" checked={screen === index} onChange={() => setScreen(index)} />{' '}
            {label}
          </label>
        ))}
        <footer>
          <button type="submit">Start</button>
          <button type="button" onClick={() => openPage('order')}>
            Plan a whole evening
          </button>
          <button type="button" onClick={closePanel}>
            Skip to the console <kbd>Esc</kbd>
          </button>
        </footer>
      </form>
    </section>
  );
});
